import type { Material } from 'three'
import type { BatchEntry } from './batch.ts'
import { Batches } from './batches.ts'
import type { Renderable } from './renderable.ts'

/** Draws some of the world's renderables again in one material, as an outline or a tint does. They move as it does. */
export class OverridePass {
  readonly #material: Material
  readonly #batches: Batches
  readonly #entriesOf = new Map<Renderable, BatchEntry[]>()

  /** The material must be double-sided, because a move can mirror an instance. */
  constructor(material: Material) {
    this.#material = material
    this.#batches = new Batches(material)
  }

  get scene() {
    return this.#batches.scene
  }

  get isEmpty() {
    return this.#batches.isEmpty
  }

  show(renderables: Iterable<Renderable>) {
    const wanted = new Set(renderables)
    for (const renderable of wanted)
      if (!this.#entriesOf.has(renderable)) this.#entriesOf.set(renderable, this.#batches.add(renderable))
    for (const [renderable, entries] of this.#entriesOf) {
      if (wanted.has(renderable)) continue
      this.#batches.delete(renderable, entries)
      this.#entriesOf.delete(renderable)
    }
    this.#batches.commit()
  }

  dispose() {
    this.show([])
    this.#material.dispose()
  }
}
