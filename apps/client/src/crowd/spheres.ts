import { type Frustum, type Plane, Sphere, Vector3 } from 'three'
import type { Instance } from './instance.ts'

/** For the rounding of float32, far from the origin. */
const SLACK = 1e-6

const centre = new Vector3()
const NOWHERE = new Sphere()

/**
 * A sphere around each instance, by slot, to tell what is out of view. One that moves counts as everywhere until
 * `settle`, so that the frames of a drag change nothing here.
 */
export class Spheres {
  /** Goes up when something that was out of view may no longer be. */
  version = 0
  /** A centre and a radius for each. */
  #floats: Float32Array
  readonly #moving = new Set<Instance>()

  constructor(slots: number) {
    this.#floats = new Float32Array(4 * slots)
  }

  resize(slots: number) {
    const former = this.#floats.subarray(0, 4 * slots)
    this.#floats = new Float32Array(4 * slots)
    this.#floats.set(former)
  }

  measure({ slot, matrix, prototype: { geometry } }: Instance) {
    if (!geometry.boundingSphere) geometry.computeBoundingSphere()
    const { center, radius } = geometry.boundingSphere ?? NOWHERE
    // No direction is stretched by more than this, even under shear.
    let squares = 0
    for (let at = 0; at < 12; at++) squares += (matrix.elements[at] as number) ** 2
    centre
      .copy(center)
      .applyMatrix4(matrix)
      .toArray(this.#floats, 4 * slot)
    this.#floats[4 * slot + 3] = radius * Math.sqrt(squares) + SLACK * centre.manhattanLength()
  }

  moved(instance: Instance) {
    if (this.#floats[4 * instance.slot + 3] === Infinity) return
    this.#floats[4 * instance.slot + 3] = Infinity
    this.#moving.add(instance)
    this.version++
  }

  forget(instance: Instance) {
    this.#moving.delete(instance)
  }

  settle() {
    for (const instance of this.#moving) this.measure(instance)
    this.#moving.clear()
  }

  /** Whether a slot's instance may be within a frustum. */
  isWithin({ planes }: Frustum, slot: number): boolean {
    const floats = this.#floats
    const x = floats[4 * slot] as number
    const y = floats[4 * slot + 1] as number
    const z = floats[4 * slot + 2] as number
    const radius = floats[4 * slot + 3] as number
    for (let side = 0; side < planes.length; side++) {
      const { normal, constant } = planes[side] as Plane
      if (normal.x * x + normal.y * y + normal.z * z + constant < -radius) return false
    }
    return true
  }
}
