import { type Camera, Frustum, Matrix4, Sphere, Vector3 } from 'three'
import type { Instance } from './instance.ts'

/** For the rounding of float32, far from the origin. */
const SLACK = 1e-6

const frustum = new Frustum()
const worldToClip = new Matrix4()
const NO_SPHERE = new Sphere(new Vector3(), 0)

/** What one camera may see. Something that moves out of view stays in until the camera moves. */
export interface Sight {
  /** By slot, 1 or 0. */
  seen: Uint8Array
  /** Goes up when `seen` changes. */
  version: number
}

interface Eye extends Sight {
  readonly worldToClip: Matrix4
  /** Of its frustum: a normal and a constant for each. */
  readonly planes: Float64Array
}

/** Each frame is drawn from two places. */
export type Pass = 'colour' | 'shadow'

const newEye = (): Eye => ({
  seen: new Uint8Array(),
  version: 0,
  worldToClip: new Matrix4(),
  planes: new Float64Array(24),
})

/** Tells which instances are out of view, by a sphere around each. Only a move of the camera has to look at them all. */
export class Culling {
  /** By slot, a centre and a radius. */
  #spheres = new Float32Array()
  readonly #eyes = { colour: newEye(), shadow: newEye() }

  resize(slots: number) {
    this.#spheres = copyInto(new Float32Array(4 * slots), this.#spheres)
    for (const eye of Object.values(this.#eyes)) eye.seen = copyInto(new Uint8Array(slots), eye.seen)
  }

  /** Takes note of where an instance is. */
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
      const coordinate = x * center.x + y * center.y + z * center.z + (elements[12 + row] as number)
      spheres[4 * slot + row] = coordinate
      squares += x * x + y * y + z * z
      away += Math.abs(coordinate)
    }
    spheres[4 * slot + 3] = radius * Math.sqrt(squares) + SLACK * away
    this.#notice(this.#eyes.colour, slot)
    this.#notice(this.#eyes.shadow, slot)
  }

  sightOf(pass: Pass, { projectionMatrix, matrixWorldInverse }: Camera): Sight {
    const eye = this.#eyes[pass]
    if (eye.worldToClip.equals(worldToClip.multiplyMatrices(projectionMatrix, matrixWorldInverse))) return eye
    const { planes } = frustum.setFromProjectionMatrix(eye.worldToClip.copy(worldToClip))
    eye.planes.set(planes.flatMap(({ normal, constant }) => [...normal, constant]))

    const { seen } = eye
    let changes = 0
    for (let slot = 0; slot < seen.length; slot++) {
      const isSeen = isWithin(eye.planes, this.#spheres, slot) ? 1 : 0
      changes |= isSeen ^ (seen[slot] as number)
      seen[slot] = isSeen
    }
    eye.version += changes
    return eye
  }

  #notice(eye: Eye, slot: number) {
    if (eye.seen[slot] || !isWithin(eye.planes, this.#spheres, slot)) return
    eye.seen[slot] = 1
    eye.version++
  }
}

/** As `Frustum.intersectsSphere`, on plain numbers, since it runs for every instance as the camera moves. */
function isWithin(planes: Float64Array, spheres: Float32Array, slot: number) {
  const x = spheres[4 * slot] as number
  const y = spheres[4 * slot + 1] as number
  const z = spheres[4 * slot + 2] as number
  const radius = spheres[4 * slot + 3] as number
  for (let at = 0; at < planes.length; at += 4) {
    const along = (planes[at] as number) * x + (planes[at + 1] as number) * y + (planes[at + 2] as number) * z
    if (along + (planes[at + 3] as number) < -radius) return false
  }
  return true
}

/** As much as fits. */
export function copyInto<Numbers extends Float32Array | Uint8Array>(into: Numbers, from: Numbers): Numbers {
  into.set(from.subarray(0, into.length))
  return into
}
