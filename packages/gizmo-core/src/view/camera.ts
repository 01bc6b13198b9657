import { type Basis, dualBasis, frameAround, fromBasis } from '../math/basis.ts'
import { isFiniteMatrix, multiplyMatrices, type Sixteen, sameMatrix } from '../math/mat4.ts'
import { addScaled, dot, isAll, length, times } from '../math/vec3.ts'
import type { Vec3, View } from '../types.ts'

/** A linear function of world position: one row of a matrix. */
export interface Row {
  gradient: Vec3
  offset: number
}

/** A view, restated so that going between pixels and the world takes a few dot products. */
export interface Camera {
  /** A copy of the view that this was made from. */
  view: View
  /** A point's pixel is (x / w, y / w). */
  x: Row
  y: Row
  w: Row
  /** Each is positive on the visible side of its plane. */
  near: Row
  far: Row
  /** The world step that adds 1 to x, to y, or to the depth, and leaves the other two alone. */
  steps: Basis
  /** Where x, y and the depth are all 0: the eye, or for an orthographic camera the near plane's top left corner. */
  apex: Vec3
  isPerspective: boolean
  /** The unit normal of the screen, into the scene. */
  forward: Vec3
  /** Right, up, and their cross product. */
  axes: Basis
}

export const valueAt = ({ gradient, offset }: Row, point: Vec3): number => dot(gradient, point) + offset

let latest: Camera | undefined

/**
 * Undefined for a view that shows nothing: no area, a NaN, or a singular matrix.
 * Hosts pass an equal view over and over. It gives back the same camera, so caches can compare by identity.
 */
export function cameraOf(view: View, previous?: Camera): Camera | undefined {
  if (previous && sameView(previous.view, view)) return previous
  if (!latest || !sameView(latest.view, view)) latest = createCamera(view)
  return latest
}

function sameView(a: View, b: View): boolean {
  const sameViewport = a.width === b.width && a.height === b.height && a.clip === b.clip
  return sameViewport && sameMatrix(a.viewMatrix, b.viewMatrix) && sameMatrix(a.projectionMatrix, b.projectionMatrix)
}

function createCamera({ width, height, clip, ...matrices }: View): Camera | undefined {
  const viewMatrix = Array.from(matrices.viewMatrix)
  const projectionMatrix = Array.from(matrices.projectionMatrix)
  const m = multiplyMatrices(projectionMatrix, viewMatrix) as Sixteen
  if (!(width > 0 && height > 0 && isFiniteMatrix(m))) return undefined

  const clipX: Row = { gradient: [m[0], m[4], m[8]], offset: m[12] }
  const clipY: Row = { gradient: [m[1], m[5], m[9]], offset: m[13] }
  const clipZ: Row = { gradient: [m[2], m[6], m[10]], offset: m[14] }
  const w: Row = { gradient: [m[3], m[7], m[11]], offset: m[15] }
  const x = combine(w, width / 2, clipX, width / 2)
  const y = combine(w, height / 2, clipY, clip === 'vulkan' ? height / 2 : -height / 2)
  const lowZ = combine(w, (clip ?? 'webgl') === 'webgl' ? 1 : 0, clipZ, 1)
  const highZ = combine(w, 1, clipZ, -1)

  const isPerspective = !isAll(w.gradient, 0)
  const depth = isPerspective ? w : lowZ
  const steps = dualBasis([x.gradient, y.gradient, depth.gradient])
  if (!steps) return undefined
  const apex = fromBasis(steps, [-x.offset, -y.offset, -depth.offset])
  // With reversed depth the planes swap. The near one is the one that cuts off the eye.
  const [near, far] = isPerspective && valueAt(highZ, apex) < 0 ? [highZ, lowZ] : [lowZ, highZ]
  const forward = times(depth.gradient, 1 / length(depth.gradient))
  const axes = frameAround(0, times(steps[0], 1 / length(steps[0])), times(steps[1], -1))
  const view = { viewMatrix, projectionMatrix, width, height, clip }
  return { view, x, y, w, near, far, steps, apex, isPerspective, forward, axes }
}

function combine(a: Row, aWeight: number, b: Row, bWeight: number): Row {
  return {
    gradient: addScaled(times(a.gradient, aWeight), b.gradient, bWeight),
    offset: a.offset * aWeight + b.offset * bWeight,
  }
}
