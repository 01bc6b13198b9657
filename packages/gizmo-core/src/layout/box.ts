import { worldOrigin } from '../delta/origins.ts'
import type { Handle } from '../handles.ts'
import { type Basis, frameAround, fromBasis, intoBasis, multiplyBases } from '../math/basis.ts'
import { basisOfMatrix, composeMatrix, transformPoint } from '../math/mat4.ts'
import { AXES, add, addScaled, dot, isFiniteVec3, length, lerp, NEXT, PREVIOUS, subtract, times } from '../math/vec3.ts'
import { faceSide, ROLES } from '../roles.ts'
import type { Target, Vec3 } from '../types.ts'

/** A box in the world. Under a sheared parent its edges are not at right angles. */
export interface Box {
  centre: Vec3
  /** From the centre to the middle of the face on each axis's positive side. */
  halves: Basis
}

/** As a share of the longest edge. Less than this is the rounding in a flat model's vertices. */
const MIN_THICKNESS = 1e-6

/** A lone target's own box, or the box along `axes` that holds them all. A target without bounds is a point. */
export function boxAround(targets: readonly Target[], axes: Basis): Box {
  const [first] = targets
  if (first && targets.length === 1) return boxOf(first)
  const low: Vec3 = [Infinity, Infinity, Infinity]
  const high: Vec3 = [-Infinity, -Infinity, -Infinity]
  for (const target of targets) {
    const box = boxOf(target)
    const centre = intoBasis(axes, box.centre)
    for (const axis of AXES) {
      const reach = reachAlong(box, axes[axis])
      low[axis] = Math.min(low[axis], centre[axis] - reach)
      high[axis] = Math.max(high[axis], centre[axis] + reach)
    }
  }
  return { centre: fromBasis(axes, lerp(low, high, 0.5)), halves: halvesOf(axes, subtract(high, low)) }
}

/** How far a target extends past a point along a unit direction: by its real shape, or else by its box. */
export function reachOf(target: Target, from: Vec3, direction: Vec3): number {
  const own = target.reachAlong?.(intoBasis(basisOf(target), direction)) ?? Number.NaN
  if (Number.isFinite(own)) return own + dot(subtract(worldOrigin(target), from), direction)
  const box = boxOf(target)
  return reachAlong(box, direction) + dot(subtract(box.centre, from), direction)
}

/** How far the box extends from its centre along a unit direction. */
function reachAlong({ halves }: Box, direction: Vec3): number {
  const [x, y, z] = intoBasis(halves, direction)
  return Math.abs(x) + Math.abs(y) + Math.abs(z)
}

/** The middles of a bounds handle's face and the opposite one; undefined if the box is flat between them. */
export function faceOf(handle: Handle, { centre, halves }: Box) {
  const { axis } = ROLES[handle]
  const half = length(halves[axis])
  if (!(half > MIN_THICKNESS * Math.max(...halves.map(length)))) return undefined
  return {
    middle: addScaled(centre, halves[axis], faceSide(handle)),
    opposite: addScaled(centre, halves[axis], -faceSide(handle)),
    axes: frameAround(axis, times(halves[axis], 1 / half), halves[NEXT[axis]]),
  }
}

export function edgesOf({ centre, halves }: Box): [Vec3, Vec3][] {
  return AXES.flatMap((axis) =>
    [-1, 1].flatMap((u) =>
      [-1, 1].map((v): [Vec3, Vec3] => {
        const middle = addScaled(addScaled(centre, halves[NEXT[axis]], u), halves[PREVIOUS[axis]], v)
        return [subtract(middle, halves[axis]), add(middle, halves[axis])]
      }),
    ),
  )
}

export function halvesOf(axes: Basis, size: Vec3): Basis {
  return [times(axes[0], size[0] / 2), times(axes[1], size[1] / 2), times(axes[2], size[2] / 2)]
}

const basisOf = ({ parentWorld, pose }: Target, local = composeMatrix(pose)) =>
  multiplyBases(basisOfMatrix(parentWorld), basisOfMatrix(local))

function boxOf(target: Target): Box {
  const { parentWorld, pose, bounds } = target
  const local = composeMatrix(pose)
  const axes = basisOf(target, local)
  // An empty box is often written from +∞ to −∞.
  if (!bounds || !isFiniteVec3(bounds.min) || !isFiniteVec3(bounds.max)) {
    return { centre: worldOrigin(target), halves: halvesOf(axes, [0, 0, 0]) }
  }
  return {
    centre: transformPoint(parentWorld, transformPoint(local, lerp(bounds.min, bounds.max, 0.5))),
    halves: halvesOf(axes, subtract(bounds.max, bounds.min)),
  }
}
