import type { EntityId } from '@manyhands/protocol'
import { lineage, type Scene } from '@manyhands/scene'
import { createStore } from 'zustand'

export interface Row {
  id: EntityId
  /** From 1, as ARIA counts. */
  level: number
  /** Undefined where there is nothing inside. */
  isOpen: boolean | undefined
}

/** The tree as the list of rows that are not folded away. It is listed again only when its shape changes. */
export class TreeRows {
  readonly store = createStore<{ rows: readonly Row[] }>(() => ({ rows: [] }))
  readonly #scene: Scene
  readonly #open = new Set<EntityId>()
  #isListingDue = false

  constructor(scene: Scene) {
    this.#scene = scene
    this.#list()
  }

  /** Follows the scene until the function that it returns is called. */
  watch() {
    let { reparents } = this.#scene.tree
    this.#list()
    return this.#scene.onChange(({ contents, orders, trashed }) => {
      if (contents.size + orders.size + trashed.size === 0 && reparents === this.#scene.tree.reparents) return
      reparents = this.#scene.tree.reparents
      // A script may add thousands of entities between two frames.
      if (!this.#isListingDue) requestAnimationFrame(() => this.#isListingDue && this.#list())
      this.#isListingDue = true
    })
  }

  setOpen(id: EntityId, isOpen: boolean) {
    this.#open[isOpen ? 'add' : 'delete'](id)
    this.#list()
  }

  /** Unfolds whatever hides an entity, and gives its row's index. */
  reveal(id: EntityId): number {
    const folded = lineage(this.#scene, id).filter((each) => each !== id && !this.#open.has(each))
    for (const each of folded) this.#open.add(each)
    if (folded.length > 0 || this.#isListingDue) this.#list()
    return this.store.getState().rows.findIndex((row) => row.id === id)
  }

  #list() {
    const rows: Row[] = []
    const visit = (ids: readonly EntityId[], level: number) => {
      for (const id of ids) {
        const children = this.#scene.childrenOf(id)
        const isOpen = children.length > 0 ? this.#open.has(id) : undefined
        rows.push({ id, level, isOpen })
        if (isOpen) visit(children, level + 1)
      }
    }
    visit(this.#scene.childrenOf(null), 1)
    this.#isListingDue = false
    this.store.setState({ rows })
  }
}
