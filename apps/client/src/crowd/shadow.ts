import type { BufferGeometry, Material } from 'three'
import type { Batch } from './batch.ts'
import { DrawList } from './draw-list.ts'

/** One draw call for the shadows of several batches: most materials make no difference to a shadow. */
export class Shadow {
  readonly #batches = new Set<Batch>()
  #list: DrawList | undefined

  /** Batches with the same key can share one. A material with cut-outs has its own. */
  static keyOf(buffers: BufferGeometry, { alphaTest, uuid, side }: Material, isMirrored: boolean) {
    return `${buffers.id}/${isMirrored}/${alphaTest > 0 ? uuid : side}`
  }

  get list(): DrawList {
    this.#list ??= new DrawList([...this.#batches].flatMap(({ draws }) => draws))
    return this.#list
  }

  /** The first batch casts it for them all. */
  add(batch: Batch) {
    batch.castShadow = this.#batches.size === 0
    this.#batches.add(batch)
  }

  delete(batch: Batch) {
    this.#batches.delete(batch)
    const [first] = this.#batches
    if (first) first.castShadow = true
  }

  dispose() {
    this.dropList()
  }

  /** For when an instance has come or gone. */
  dropList() {
    this.#list?.texture.dispose()
    this.#list = undefined
  }
}
