import { meanOrigin, worldOrigin } from '../delta/origins.ts'
import { type Basis, determinant, multiplyBases, orthonormalize } from '../math/basis.ts'
import { basisOfMatrix } from '../math/mat4.ts'
import { basisOfQuat } from '../math/quat.ts'
import { AXES, times } from '../math/vec3.ts'
import type { Settings, Space } from '../settings.ts'
import type { Target, Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { type Box, boxAround } from './box.ts'

/** Where the gizmo stands in the world. */
export interface Placement {
  origin: Vec3
  /** Always orthonormal and right-handed, so that no parent can skew the handles or reverse a turn. */
  axes: Basis
  /** Only in the `bounds` mode. */
  box?: Box
}

export const WORLD_AXES = basisOfQuat([0, 0, 0, 1])

export function place(targets: readonly Target[], settings: Settings, camera: Camera): Placement | undefined {
  const active = targets.at(-1)
  if (!active) return undefined
  const { mode, space, pivot } = settings
  const axes = space === 'view' ? camera.axes : axesOf(active, space)
  if (mode === 'bounds') {
    const box = boxAround(targets, axes)
    return { origin: box.centre, axes, box }
  }
  if (pivot === 'bounds') return { origin: boxAround(targets, axes).centre, axes }
  if (pivot === 'active') return { origin: worldOrigin(active), axes }
  return { origin: typeof pivot === 'string' ? meanOrigin(targets) : pivot, axes }
}

export function axesOf({ parentWorld, pose }: Target, space: Exclude<Space, 'view'>): Basis {
  if (space === 'world') return WORLD_AXES
  const parent = basisOfMatrix(parentWorld)
  const axes = orthonormalize(space === 'local' ? multiplyBases(parent, basisOfQuat(pose.rotation)) : parent)
  if (!axes) return WORLD_AXES
  if (determinant(axes) < 0) {
    // The parent alone decides which arm to reverse, so that turning the target never flips one.
    const mirrored = AXES.reduce((a, b) => (parent[b][b] < parent[a][a] ? b : a))
    axes[mirrored] = times(axes[mirrored], -1)
  }
  return axes
}
