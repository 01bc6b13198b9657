import { DataTexture, FloatType, RGBAFormat, Vector3, type WebGLRenderer } from 'three'
import { renderOrigin } from '../render-origin.ts'
import { Culling, copyInto } from './culling.ts'
import { Distances } from './distances.ts'
import type { Instance } from './instance.ts'

/** The widest texture that WebGL 2 guarantees. A square one holds a million instances. */
export const ROW_TEXELS = 2048
const SLOT_FLOATS = 16
const ROW_FLOATS = ROW_TEXELS * 4

/**
 * Every instance's matrix in render space, in one texture that all batches draw from: a move is written once, and only what has changed
 * is uploaded. A matrix's last row is constant, so the instance's colour is stored there.
 */
class InstanceTable {
  readonly culling = new Culling()
  #floats = new Float32Array(ROW_FLOATS)
  #texture = textureOf(this.#floats)
  readonly #bySlot: (Instance | undefined)[] = []
  #distances = new Distances(new Vector3(), 0)
  #nearLimit = 0
  readonly #vacant: number[] = []
  /** By row, the floats that the GPU has yet to be sent. */
  readonly #unsent: ({ start: number; end: number } | undefined)[] = []
  #hasUnsent = false

  constructor() {
    this.culling.resize(ROW_FLOATS / SLOT_FLOATS)
  }

  enter(instance: Instance) {
    if (instance.users++ === 0) instance.slot = this.#vacant.pop() ?? this.#bySlot.length
    this.#bySlot[instance.slot] = instance
    if (this.#bySlot.length * SLOT_FLOATS > this.#floats.length) this.#resize(this.#floats.length * 2)
    // Write it even if it already has a slot: it may have moved since its other user added it.
    this.place(instance)
  }

  leave(instance: Instance) {
    if (--instance.users > 0) return
    this.#bySlot[instance.slot] = undefined
    if (this.#vacant.push(instance.slot) < this.#bySlot.length) return
    this.#bySlot.length = this.#vacant.length = 0
    this.#resize(ROW_FLOATS)
  }

  /** Writes an instance's current matrix. */
  place(instance: Instance) {
    this.#write(instance)
    this.culling.place(instance)
    this.culling.measure(this.#bySlot, this.#distances, instance.slot, instance.slot + 1)
  }

  /** For when the render origin has moved. */
  placeAll() {
    for (const instance of this.#bySlot) if (instance) this.place(instance)
  }

  /**
   * What has moved or gone still counts where it was, until the eye moves. Nothing beyond `nearLimit` counts as nearest,
   * which spares a close look at it.
   */
  distancesFrom(worldEye: Vector3, nearLimit: number): Readonly<Distances> {
    if (this.#distances.eye.equals(worldEye) && nearLimit === this.#nearLimit) return this.#distances
    this.#nearLimit = nearLimit
    this.#distances = new Distances(worldEye.clone(), nearLimit)
    this.culling.measure(this.#bySlot, this.#distances)
    return this.#distances
  }

  /** Call this just before a draw. It marks the changed ranges for upload. */
  textureFor(renderer: WebGLRenderer): DataTexture {
    const texture = this.#texture
    if (!this.#hasUnsent) return texture
    // Given ranges, three would send only those even to a GPU that has none of the rest, as after a lost context.
    if (renderer.properties.has(texture)) {
      for (const row of this.#unsent) if (row) texture.addUpdateRange(row.start, row.end - row.start)
    }
    texture.needsUpdate = true
    this.#unsent.length = 0
    this.#hasUnsent = false
    return texture
  }

  #write({ slot, brightness, matrix: { elements }, prototype: { color } }: Instance) {
    const floats = this.#floats
    const at = slot * SLOT_FLOATS
    for (let each = 0; each < SLOT_FLOATS; each++) floats[at + each] = elements[each] as number
    floats[at + 12] = elements[12] - renderOrigin.x
    floats[at + 13] = elements[13] - renderOrigin.y
    floats[at + 14] = elements[14] - renderOrigin.z
    floats[at + 3] = color.r * brightness
    floats[at + 7] = color.g * brightness
    floats[at + 11] = color.b * brightness

    const row = Math.floor(at / ROW_FLOATS)
    const unsent = this.#unsent[row] ?? { start: at, end: at }
    unsent.start = Math.min(unsent.start, at)
    unsent.end = Math.max(unsent.end, at + SLOT_FLOATS)
    this.#unsent[row] = unsent
    this.#hasUnsent = true
  }

  #resize(length: number) {
    this.#floats = copyInto(new Float32Array(length), this.#floats)
    this.culling.resize(length / SLOT_FLOATS)
    this.#texture.dispose()
    this.#texture = textureOf(this.#floats)
    this.#hasUnsent = true
  }
}

const textureOf = (floats: Float32Array) =>
  new DataTexture(floats, ROW_TEXELS, floats.length / ROW_FLOATS, RGBAFormat, FloatType)

export const instanceTable = new InstanceTable()
