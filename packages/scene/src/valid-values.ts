import { type MapName, valueProblem } from '@manyhands/protocol'
import type * as Y from 'yjs'

/** One root map, without the values that fail their schema. It reads Yjs's own table, as a copy would double the work. */
export class ValidValues {
  readonly stored: Y.Map<unknown>
  readonly #name: MapName
  readonly #items: Map<string, Y.Item>
  /** The keys in that table that are removed or invalid. */
  readonly #absent = new Set<string>()

  constructor(doc: Y.Doc, name: MapName, isTrusted: boolean) {
    this.stored = doc.getMap(name)
    this.#name = name
    this.#items = this.stored._map
    this.#items.forEach((item, id) => {
      if (!this.#admits(id, item, isTrusted)) this.#absent.add(id)
    })
  }

  get size() {
    return this.#items.size - this.#absent.size
  }

  get(id: string): unknown {
    const item = this.#items.get(id)
    return item && (this.#absent.size === 0 || !this.#absent.has(id)) ? valueIn(item) : undefined
  }

  ids(): Iterable<string> {
    const ids = this.#items.keys()
    return this.#absent.size === 0 ? ids : [...ids].filter((id) => !this.#absent.has(id))
  }

  /** To be called for each key that a transaction has changed, before it is read. */
  review(id: string, isTrusted: boolean) {
    const item = this.#items.get(id)
    if (item && !this.#admits(id, item, isTrusted)) this.#absent.add(id)
    else if (this.#absent.size > 0) this.#absent.delete(id)
  }

  #admits(id: string, item: Y.Item, isTrusted: boolean) {
    if (item.deleted) return false
    return isTrusted || !valueProblem(this.#name, id, valueIn(item))
  }
}

const valueIn = (item: Y.Item): unknown => (item.deleted ? undefined : item.content.getContent()[item.length - 1])
