import type { EntityId } from '@manyhands/protocol'
import { isAlive, lineage, type Scene } from '@manyhands/scene'
import { createStore } from 'zustand'
import { searcherOf } from './search.ts'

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
  /** The matches that have been unfolded during this search, to show all that is in them. */
  readonly #openInSearch = new Set<EntityId>()
  #isListingDue = false

  constructor(scene: Scene) {
    this.#scene = scene
    this.#list()
  }

  get rows() {
    return this.store.getState().rows
  }

  get isSearching() {
    return this.store.getState().query.trim() !== ''
  }

  /** Follows the scene until the function that it returns is called. */
  watch() {
    let { reparents } = this.#scene
    this.#list()
    return this.#scene.onChange(({ contents, orders, trashed, names, components, componentTypes, assets }) => {
      const searched = names.size + components.size + componentTypes.size + assets.size
      const changes = contents.size + orders.size + trashed.size + (this.isSearching ? searched : 0)
      if (changes === 0 && reparents === this.#scene.reparents) return
      reparents = this.#scene.reparents
      // A script may add thousands of entities between two frames.
      if (!this.#isListingDue) requestAnimationFrame(() => this.#isListingDue && this.#list())
      this.#isListingDue = true
    })
  }

  /** By name, kind or component. What was folded before is folded again afterwards. */
  search(query: string) {
    this.#openInSearch.clear()
    this.#list(query)
  }

  setOpen(id: EntityId, isOpen: boolean, depth: 'itself' | 'all inside' = 'itself') {
    const ids = [id]
    for (const each of ids) {
      this.#open[isOpen ? 'add' : 'delete'](each)
      if (this.isSearching) this.#openInSearch[isOpen ? 'add' : 'delete'](each)
      if (depth === 'all inside') for (const child of this.#scene.childrenOf(each)) ids.push(child)
    }
    this.#list()
  }

  /** Lists the rows now, if that was waiting for the next frame. */
  catchUp() {
    if (this.#isListingDue) this.#list()
  }

  /** -1 if it has no row. */
  indexOf(id: EntityId | undefined): number {
    this.catchUp()
    return this.rows.findIndex((row) => row.id === id)
  }

  /** Unfolds whatever hides some entities, and gives the index of the first one's row. */
  reveal(...ids: EntityId[]): number {
    const folded = ids.flatMap((id) => lineage(this.#scene, id).slice(1)).filter((each) => !this.#open.has(each))
    for (const each of folded) this.#open.add(each)
    if (folded.length > 0) this.#list()
    return this.indexOf(ids[0])
  }

  /** What a search has found, without what is listed only for the sake of something inside it. */
  found(): EntityId[] {
    this.catchUp()
    return this.rows.filter(({ isContext }) => !isContext).map(({ id }) => id)
  }

  /** For a row that has gone: the row that it is folded into, or else the one that has taken its place. */
  standInFor(id: EntityId, rowsBefore: readonly Row[]): { id: EntityId; isNext: boolean } | undefined {
    const listed = new Set(this.rows.map((row) => row.id))
    const around = isAlive(this.#scene, id) && lineage(this.#scene, id).find((each) => listed.has(each))
    if (around) return { id: around, isNext: false }
    const at = rowsBefore.findIndex((row) => row.id === id)
    const next = rowsBefore.slice(at).find((row) => listed.has(row.id))
    const neighbour = next ?? this.rows.at(-1)
    return neighbour && { id: neighbour.id, isNext: next !== undefined }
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
    const matches = searcherOf(scene, query)
    const rows: Row[] = []
    const visit = (parent: EntityId | null, level: number) => {
      const showsAll = parent !== null && this.#openInSearch.has(parent)
      let leftOut = 0
      for (const id of scene.childrenOf(parent)) {
        const isContext = !showsAll && !matches(id)
        const row: Row = { id, level, isOpen: undefined, isContext }
        const count = rows.push(row)
        const hidesSome = visit(id, level + 1) > 0
        if (isContext && rows.length === count) {
          rows.pop()
          leftOut++
        } else if (this.#openInSearch.has(id) && rows.length > count) row.isOpen = true
        else if (hidesSome && !isContext) row.isOpen = false
      }
      return leftOut
    }
    visit(null, 1)
    return rows
  }
}
