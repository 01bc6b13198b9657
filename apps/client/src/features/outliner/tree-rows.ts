import type { EntityId } from '@manyhands/protocol'
import { lineage, type Scene } from '@manyhands/scene'
import { createStore } from 'zustand'
import { matcherOf } from '../../ui/text-search.ts'

export interface Row {
  id: EntityId
  /** From 1, as ARIA counts. */
  level: number
  /** Undefined where there is nothing inside. */
  isOpen: boolean | undefined
  /** It does not match the search, and is listed for the sake of something inside it. */
  isContext: boolean
}

/** The tree as the list of rows that are not folded away. It is listed again only when its shape changes. */
export class TreeRows {
  readonly store = createStore<{ rows: readonly Row[]; query: string }>(() => ({ rows: [], query: '' }))
  readonly #scene: Scene
  readonly #open = new Set<EntityId>()
  #isListingDue = false

  constructor(scene: Scene) {
    this.#scene = scene
    this.#list()
  }

  get rows() {
    return this.store.getState().rows
  }

  get #isSearching() {
    return this.store.getState().query.trim() !== ''
  }

  /** Follows the scene until the function that it returns is called. */
  watch() {
    let { reparents } = this.#scene.tree
    this.#list()
    return this.#scene.onChange(({ contents, orders, trashed, names }) => {
      const changes = contents.size + orders.size + trashed.size + (this.#isSearching ? names.size : 0)
      if (changes === 0 && reparents === this.#scene.tree.reparents) return
      reparents = this.#scene.tree.reparents
      // A script may add thousands of entities between two frames.
      if (!this.#isListingDue) requestAnimationFrame(() => this.#isListingDue && this.#list())
      this.#isListingDue = true
    })
  }

  /** By name or by kind. What was folded before is folded again afterwards. */
  search(query: string) {
    this.#list(query)
  }

  setOpen(id: EntityId, isOpen: boolean, depth: 'itself' | 'all inside' = 'itself') {
    const ids = [id]
    for (const each of ids) {
      this.#open[isOpen ? 'add' : 'delete'](each)
      if (depth === 'all inside') for (const child of this.#scene.childrenOf(each)) ids.push(child)
    }
    this.#list()
  }

  /** -1 if it has no row. */
  indexOf(id: EntityId | undefined): number {
    if (this.#isListingDue) this.#list()
    return this.rows.findIndex((row) => row.id === id)
  }

  /** Unfolds whatever hides an entity, and gives its row's index. */
  reveal(id: EntityId): number {
    const folded = lineage(this.#scene, id).filter((each) => each !== id && !this.#open.has(each))
    for (const each of folded) this.#open.add(each)
    if (folded.length > 0) this.#list()
    return this.indexOf(id)
  }

  /** Both ends and all between, in order from one to the other. */
  range(from: EntityId | undefined, to: EntityId): EntityId[] {
    const [start, end] = [this.indexOf(from), this.indexOf(to)]
    if (start < 0 || end < 0) return [to]
    const rows = this.rows.slice(Math.min(start, end), Math.max(start, end) + 1)
    const ids = rows.filter(({ isContext }) => !isContext).map(({ id }) => id)
    return start > end ? ids.reverse() : ids
  }

  #list(query = this.store.getState().query) {
    this.#isListingDue = false
    this.store.setState({ query, rows: query.trim() ? this.#matching(query) : this.#unfolded() })
  }

  #unfolded(parent: EntityId | null = null, level = 1, rows: Row[] = []): Row[] {
    for (const id of this.#scene.childrenOf(parent)) {
      const isOpen = this.#scene.childrenOf(id).length > 0 ? this.#open.has(id) : undefined
      rows.push({ id, level, isOpen, isContext: false })
      if (isOpen) this.#unfolded(id, level + 1, rows)
    }
    return rows
  }

  #matching(query: string): Row[] {
    const scene = this.#scene
    const matches = matcherOf(query)
    const rows: Row[] = []
    const visit = (parent: EntityId | null, level: number) => {
      for (const id of scene.childrenOf(parent)) {
        const isContext = !matches(`${scene.value('names', id) ?? ''} ${scene.value('contents', id)?.kind}`)
        const count = rows.push({ id, level, isOpen: undefined, isContext })
        visit(id, level + 1)
        if (isContext && rows.length === count) rows.pop()
      }
    }
    visit(null, 1)
    return rows
  }
}
