import { type Camera, Frustum, Matrix4, PerspectiveCamera, type Plane, Sphere, Vector3 } from 'three'
import { renderOrigin } from '../render-origin.ts'
import type { Distances } from './distances.ts'
import type { Instance } from './instance.ts'

/** For the rounding of float32, far from the render origin. */
const SLACK = 1e-6

/** How far a camera may move and turn before its view is culled again, in metres and radians. */
interface Leeway {
  move: number
  turn: number
}

const NO_LEEWAY: Leeway = { move: 0, turn: 0 }

/**
 * Leeway draws a little more than is in view, and spares a look at every instance in most frames of a walk, a flight or
 * an orbit. A camera that stands further off moves faster, and its near plane tells how far off it is.
 */
const leewayOf = (camera: Camera): Leeway =>
  camera instanceof PerspectiveCamera ? { move: Math.max(2, 10 * camera.near), turn: 0.12 } : NO_LEEWAY

const frustum = new Frustum()
const worldToClip = new Matrix4()
const eyeInRenderSpace = new Vector3()
const NO_SPHERE = new Sphere(new Vector3(), 0)

/** What one camera may see. Something that moves out of view stays in until the camera moves. */
export interface Visibility {
  /** By slot, 1 or 0. */
  seen: Uint8Array
  /** Goes up when `seen` changes. */
  version: number
}

interface PassView extends Visibility {
  readonly worldToClip: Matrix4
  /** Of the frustum that it was culled to: a normal and a constant for each. */
  readonly planes: Float64Array
  readonly eye: Vector3
  leeway: Leeway
}

/** Each frame is drawn from the camera, and from the sun for its shadows. */
export type Pass = 'colour' | 'shadow'

const newView = (): PassView => ({
  seen: new Uint8Array(),
  version: 0,
  worldToClip: new Matrix4(),
  planes: new Float64Array(24),
  eye: new Vector3(),
  leeway: NO_LEEWAY,
})

/** Tells which instances are out of view, by a sphere around each. Only a move of the camera has to look at them all. */
export class Culling {
  /** By slot, a centre in render space and a radius. */
  #spheres = new Float32Array()
  readonly #views = { colour: newView(), shadow: newView() }

  resize(slots: number) {
    this.#spheres = copyInto(new Float32Array(4 * slots), this.#spheres)
    for (const view of Object.values(this.#views)) view.seen = copyInto(new Uint8Array(slots), view.seen)
  }

  /** Updates an instance's bounding sphere. */
  place({ slot, matrix: { elements }, prototype: { geometry } }: Instance) {
    if (!geometry.boundingSphere) geometry.computeBoundingSphere()
    const { center, radius } = geometry.boundingSphere ?? NO_SPHERE
    const spheres = this.#spheres
    // No direction is stretched by more than the root of this, even under shear.
    let squares = 0
    let away = 0
    for (let row = 0; row < 3; row++) {
      const x = elements[row] as number
      const y = elements[4 + row] as number
      const z = elements[8 + row] as number
      const position = (elements[12 + row] as number) - renderOrigin.getComponent(row)
      const coordinate = x * center.x + y * center.y + z * center.z + position
      spheres[4 * slot + row] = coordinate
      squares += x * x + y * y + z * z
      away += Math.abs(coordinate)
    }
    spheres[4 * slot + 3] = radius * Math.sqrt(squares) + SLACK * away
    this.#notice(this.#views.colour, slot)
    this.#notice(this.#views.shadow, slot)
  }

  /**
   * Widens `distances` to the instances in a run of slots. Their spheres show that most are within its range already, and
   * those are not even fetched: this runs for all of them as the camera moves.
   */
  measure(bySlot: readonly (Instance | undefined)[], distances: Distances, first = 0, end = bySlot.length) {
    const spheres = this.#spheres
    const { x: eyeX, y: eyeY, z: eyeZ } = eyeInRenderSpace.subVectors(distances.eye, renderOrigin)
    for (let slot = first; slot < end; slot++) {
      const x = (spheres[4 * slot] as number) - eyeX
      const y = (spheres[4 * slot + 1] as number) - eyeY
      const z = (spheres[4 * slot + 2] as number) - eyeZ
      const radius = spheres[4 * slot + 3] as number
      const away = Math.sqrt(x * x + y * y + z * z)
      const mayBeNearer = distances.nearest > 0 && away - radius < distances.nearest
      const instance = mayBeNearer || away + radius > distances.farthest ? bySlot[slot] : undefined
      if (!instance) continue
      distances.farthest = Math.max(distances.farthest, away + radius)
      if (mayBeNearer) distances.add(instance.prototype.geometry, instance.matrix)
    }
  }

  /** The camera is in render space. */
  visibilityFor(pass: Pass, camera: Camera): Visibility {
    const { projectionMatrix, matrixWorldInverse, matrixWorld } = camera
    const view = this.#views[pass]
    if (view.worldToClip.equals(worldToClip.multiplyMatrices(projectionMatrix, matrixWorldInverse))) return view
    const { planes } = frustum.setFromProjectionMatrix(view.worldToClip.copy(worldToClip))
    if (planes.every((plane, at) => isWithinLeeway(view, plane, 4 * at))) return view
    view.leeway = leewayOf(camera)
    view.eye.setFromMatrixPosition(matrixWorld)
    view.planes.set(planes.flatMap(({ normal, constant }) => [...normal, constant]))

    const { seen } = view
    let changes = 0
    for (let slot = 0; slot < seen.length; slot++) {
      const isSeen = isWithin(view, this.#spheres, slot) ? 1 : 0
      changes |= isSeen ^ (seen[slot] as number)
      seen[slot] = isSeen
    }
    view.version += changes
    return view
  }

  #notice(view: PassView, slot: number) {
    if (view.seen[slot] || !isWithin(view, this.#spheres, slot)) return
    view.seen[slot] = 1
    view.version++
  }
}

/** If so, no point's distance from the plane has changed by more than `isWithin` allows for. */
function isWithinLeeway({ planes, eye, leeway }: PassView, { normal, constant }: Plane, at: number) {
  const turn = new Vector3().fromArray(planes, at).sub(normal)
  return turn.length() <= leeway.turn && Math.abs(turn.dot(eye) + (planes[at + 3] as number) - constant) <= leeway.move
}

/** As `Frustum.intersectsSphere`, on plain numbers, since it runs for every instance as the camera moves. */
function isWithin({ planes, eye, leeway }: PassView, spheres: Float32Array, slot: number) {
  const x = spheres[4 * slot] as number
  const y = spheres[4 * slot + 1] as number
  const z = spheres[4 * slot + 2] as number
  const away = Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2)
  const radius = (spheres[4 * slot + 3] as number) + leeway.move + leeway.turn * away
  for (let at = 0; at < planes.length; at += 4) {
    const along = (planes[at] as number) * x + (planes[at + 1] as number) * y + (planes[at + 2] as number) * z
    if (along + (planes[at + 3] as number) < -radius) return false
  }
  return true
}

/** Copies as many numbers as fit. */
export function copyInto<Numbers extends Float32Array | Uint8Array>(into: Numbers, from: Numbers): Numbers {
  into.set(from.subarray(0, into.length))
  return into
}
