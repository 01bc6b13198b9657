import { type Change, type MapName, valueProblem } from '@manyhands/protocol'
import type * as Y from 'yjs'
import { bytesOf } from '../scene-bytes.ts'
import { isSameValue } from '../step.ts'

/**
 * One root map, without the values that fail their schema. The changes that await the server lie over it, and previews
 * over those. It reads Yjs's own table, as a copy would double the work.
 */
export class RootMap {
  readonly stored: Y.Map<unknown>
  readonly previewed = new Map<string, unknown>()
  /** Of its values, by `bytesOf`, with those that are pending. */
  bytes = 0
  readonly #sizes = new Map<string, number>()
  readonly #name: MapName
  readonly #items: Map<string, Y.Item>
  /** The keys in that table that are removed or invalid. */
  readonly #absent = new Set<string>()
  readonly #pending = new Map<string, Change>()
  /** The pending keys that have no stored value. */
  readonly #added = new Set<string>()

  constructor(doc: Y.Doc, name: MapName, isTrusted: boolean, pending: Iterable<Change> = []) {
    this.stored = doc.getMap(name)
    this.#name = name
    this.#items = this.stored._map
    this.#items.forEach((item, id) => {
      if (!this.#admits(id, item, isTrusted)) this.#absent.add(id)
      else this.#weigh(id, valueIn(item))
    })
    for (const change of pending) this.lay(change)
  }

  /** A key whose removal is pending still counts. */
  get size() {
    return this.#items.size - this.#absent.size + this.#added.size + this.#onlyPreviewed().length
  }

  get pending(): Iterable<Change> {
    return this.#pending.values()
  }

  get(id: string): unknown {
    return this.previewed.size > 0 && this.previewed.has(id) ? this.previewed.get(id) : this.underPreviews(id)
  }

  underPreviews(id: string): unknown {
    const pending = this.#pending.size > 0 ? this.#pending.get(id) : undefined
    return pending ? pending.after : this.#storedValue(id)
  }

  ids(): Iterable<string> {
    if (this.#absent.size + this.#pending.size + this.previewed.size === 0) return this.#items.keys()
    const added = [...new Set([...this.#added, ...this.#onlyPreviewed()])].filter((id) => !this.#items.has(id))
    return [...this.#items.keys(), ...added].filter((id) => this.get(id) !== undefined)
  }

  /** The keys whose stored values fail their schema. */
  invalidIds(): string[] {
    return [...this.#absent].filter((id) => this.stored.has(id))
  }

  lay(change: Change) {
    if (this.#storedValue(change.id) === undefined) this.#added.add(change.id)
    this.#pending.set(change.id, change)
    this.#weigh(change.id, change.after)
  }

  /** Says whether that uncovers another value. Under a later change, nothing is uncovered. */
  lift(change: Change): boolean {
    if (this.#pending.get(change.id) !== change) return false
    const stored = this.#storedValue(change.id)
    this.#pending.delete(change.id)
    if (stored === undefined) this.#added.delete(change.id)
    this.#weigh(change.id, stored)
    return !isSameValue(this.#name, change.after, stored)
  }

  /** To be called for each key that a transaction has changed, before it is read. Says whether no pending change hides it. */
  review(id: string, isTrusted: boolean): boolean {
    const item = this.#items.get(id)
    const isAdmitted = item && this.#admits(id, item, isTrusted)
    if (item && !isAdmitted) this.#absent.add(id)
    else if (this.#absent.size > 0) this.#absent.delete(id)
    const isPending = this.#pending.size > 0 && this.#pending.has(id)
    if (isPending) this.#added.delete(id)
    else this.#weigh(id, isAdmitted ? valueIn(item) : undefined)
    return !isPending
  }

  #weigh(id: string, value: unknown) {
    const size = bytesOf(this.#name, value)
    if (size === 0 && this.bytes === 0) return
    this.bytes += size - (this.#sizes.get(id) ?? 0)
    if (size > 0) this.#sizes.set(id, size)
    else this.#sizes.delete(id)
  }

  #onlyPreviewed() {
    return [...this.previewed.keys()].filter((id) => this.underPreviews(id) === undefined)
  }

  #storedValue(id: string): unknown {
    const item = this.#items.get(id)
    return item && (this.#absent.size === 0 || !this.#absent.has(id)) ? valueIn(item) : undefined
  }

  #admits(id: string, item: Y.Item, isTrusted: boolean) {
    if (item.deleted) return false
    return isTrusted || !valueProblem(this.#name, id, valueIn(item))
  }
}

/** The keys of one root map that a transaction has written. */
export function keysChanged({ changed }: Y.Transaction, { stored }: RootMap): Set<string> | undefined {
  const keys = changed.get(stored as never)
  // Null stands for a change to a root that someone has used as a list.
  keys?.delete(null)
  return keys as Set<string> | undefined
}

const valueIn = (item: Y.Item): unknown => (item.deleted ? undefined : item.content.getContent()[item.length - 1])
