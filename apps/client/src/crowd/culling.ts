import { type Camera, Frustum, Matrix4, Sphere, Vector3 } from 'three'
import type { Instance } from './instance.ts'

/** For the rounding of float32, far from the origin. */
const SLACK = 1e-6

const sphere = new Sphere()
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
  readonly frustum: Frustum
}

/** Each frame is drawn from two places. */
export type Pass = 'colour' | 'shadow'

const newEye = (): Eye => ({ seen: new Uint8Array(), version: 0, worldToClip: new Matrix4(), frustum: new Frustum() })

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
  place({ slot, matrix, prototype: { geometry } }: Instance) {
    if (!geometry.boundingSphere) geometry.computeBoundingSphere()
    const { center, radius } = geometry.boundingSphere ?? NO_SPHERE
    // No direction is stretched by more than this, even under shear.
    let squares = 0
    for (let at = 0; at < 12; at++) squares += (matrix.elements[at] as number) ** 2
    sphere.center.copy(center).applyMatrix4(matrix)
    sphere.radius = radius * Math.sqrt(squares) + SLACK * sphere.center.manhattanLength()
    sphere.center.toArray(this.#spheres, 4 * slot)
    this.#spheres[4 * slot + 3] = sphere.radius
    notice(this.#eyes.colour, slot)
    notice(this.#eyes.shadow, slot)
  }

  sightOf(pass: Pass, { projectionMatrix, matrixWorldInverse }: Camera): Sight {
    const eye = this.#eyes[pass]
    if (eye.worldToClip.equals(worldToClip.multiplyMatrices(projectionMatrix, matrixWorldInverse))) return eye
    eye.frustum.setFromProjectionMatrix(eye.worldToClip.copy(worldToClip))

    const { seen, frustum } = eye
    const spheres = this.#spheres
    let changes = 0
    for (let slot = 0; slot < seen.length; slot++) {
      sphere.center.fromArray(spheres, 4 * slot)
      sphere.radius = spheres[4 * slot + 3] as number
      const isSeen = frustum.intersectsSphere(sphere) ? 1 : 0
      changes |= isSeen ^ (seen[slot] as number)
      seen[slot] = isSeen
    }
    eye.version += changes
    return eye
  }
}

/** Of the sphere that has just been worked out. */
function notice(eye: Eye, slot: number) {
  if (eye.seen[slot] || !eye.frustum.intersectsSphere(sphere)) return
  eye.seen[slot] = 1
  eye.version++
}

/** As much as fits. */
export function copyInto<Numbers extends Float32Array | Uint8Array>(into: Numbers, from: Numbers): Numbers {
  into.set(from.subarray(0, into.length))
  return into
}
