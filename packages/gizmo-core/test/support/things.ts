import type { Mat4, Pose, Quat, Target, Vec3 } from '../../src/index.ts'
import { quatAbout } from '../../src/math/quat.ts'
import { composeMatrix, IDENTITY, invertMatrix, multiplyMatrices, transformPoint } from '../../src/math.ts'
import { unit } from './lens.ts'

export const X: Vec3 = [1, 0, 0]
export const Y: Vec3 = [0, 1, 0]
export const Z: Vec3 = [0, 0, 1]
export const ORIGIN: Vec3 = [0, 0, 0]

export const turnDeg = (axis: Vec3, degrees: number): Quat => quatAbout(unit(axis), (degrees * Math.PI) / 180)

export function pose({ position = ORIGIN, rotation = [0, 0, 0, 1], scale = [1, 1, 1] }: Partial<Pose> = {}): Pose {
  return { position: [...position], rotation: [...rotation], scale: [...scale] }
}

/** The world matrix at the bottom of some nested groups, outermost first. */
export function nested(...groups: Partial<Pose>[]): Mat4 {
  return groups.map((group) => composeMatrix(pose(group))).reduce(multiplyMatrices, IDENTITY)
}

interface CrateOptions extends Partial<Omit<Pose, 'position'>> {
  id?: string
  /** In the world, whatever the parent. */
  at?: Vec3
  parent?: Mat4
}

/** A unit cube about its origin. */
export function crate({ id = 'crate', at = ORIGIN, parent = IDENTITY, ...rest }: CrateOptions = {}): Target {
  const position = transformPoint(invertMatrix(parent) ?? IDENTITY, at)
  const bounds: Target['bounds'] = { min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] }
  return { id, parentWorld: parent, pose: pose({ position, ...rest }), bounds }
}

/** Where a point of the target's own space is in the world. */
export function worldPoint(target: Target, local: Vec3 = ORIGIN): Vec3 {
  return transformPoint(target.parentWorld, transformPoint(composeMatrix(target.pose), local))
}
