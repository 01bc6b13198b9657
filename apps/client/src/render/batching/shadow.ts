import type { BufferGeometry, Material } from 'three'
import { type Draw, DrawList } from './draw-list.ts'

/** What a shadow needs of a batch. */
interface Caster {
  castShadow: boolean
  readonly draws: Draw[]
}

/** One draw call for the shadows of several batches: most materials make no difference to a shadow. */
export class Shadow {
  readonly #batches = new Set<Caster>()
  #list: DrawList | undefined

  /** Batches with the same key can share one. A material with cut-outs has its own. */
  static keyOf(buffers: BufferGeometry, { alphaTest, uuid, side }: Material, isMirrored: boolean) {
    return `${buffers.id}/${isMirrored}/${alphaTest > 0 ? uuid : side}`
  }

  get list(): DrawList {
    this.#list ??= new DrawList([...this.#batches].flatMap(({ draws }) => draws))
    return this.#list
  }

  /** Only the first batch has `castShadow` set, and it draws the shadows of them all. */
  add(batch: Caster) {
    batch.castShadow = this.#batches.size === 0
    this.#batches.add(batch)
  }

  delete(batch: Caster) {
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
