import type { EntityId, MapName } from '@manyhands/protocol'
import { inSiblingOrder, orderOf } from './orders.ts'
import type { Readable } from './tree.ts'

interface Siblings {
  /** The trashed too. */
  ids: Set<EntityId>
  /** Made when asked for, and dropped when it could have changed. */
  listed?: EntityId[]
  /** Found when asked for, and then never lowered: an order after this one is after them all. */
  lastOrder?: string
}

/** The document points from child to parent. This points back. */
export class ChildIndex {
  /** Counts the moves of an entity from one parent to another, for caches of ancestry. */
  reparents = 0
  readonly #scene: Readable
  readonly #parents = new Map<EntityId, EntityId | null>()
  readonly #siblings = new Map<EntityId | null, Siblings>()

  constructor(scene: Readable) {
    this.#scene = scene
  }

  /** Starts afresh, with these entities. */
  refile(ids: Iterable<EntityId>) {
    this.#parents.clear()
    this.#siblings.clear()
    this.reparents++
    for (const id of ids) {
      const parent = this.#parentOf(id)
      if (parent !== undefined) this.#adopt(id, parent)
    }
  }

  /** Takes note that one of an entity's values has changed. Says whether it has come into a parent. */
  file(id: EntityId, changed: MapName): boolean {
    const [former, parent] = [this.#parents.get(id), this.#parentOf(id)]
    if (former === parent && changed !== 'orders' && changed !== 'trashed') return false
    if (former !== undefined && former !== parent) {
      this.#touch(former).ids.delete(id)
      this.#parents.delete(id)
      this.reparents++
    }
    if (parent === undefined) return false
    const siblings = former === parent ? this.#touch(parent) : this.#adopt(id, parent)
    if (siblings.lastOrder !== undefined) siblings.lastOrder = later(siblings.lastOrder, orderOf(this.#scene, id))
    return former !== parent
  }

  /** In no order, and with the trashed. */
  all(parent: EntityId | null): Iterable<EntityId> {
    return this.#siblings.get(parent)?.ids ?? []
  }

  listed(parent: EntityId | null): readonly EntityId[] {
    const siblings = this.#siblings.get(parent)
    if (!siblings) return []
    siblings.listed ??= inSiblingOrder(
      this.#scene,
      [...siblings.ids].filter((id) => !this.#scene.value('trashed', id)),
    )
    return siblings.listed
  }

  lastOrder(parent: EntityId | null): string {
    const siblings = this.#siblings.get(parent)
    if (!siblings) return ''
    siblings.lastOrder ??= [...siblings.ids].reduce((last, id) => later(last, orderOf(this.#scene, id)), '')
    return siblings.lastOrder
  }

  /** Undefined when the entity does not exist. */
  #parentOf(id: EntityId) {
    return this.#scene.value('contents', id) && this.#scene.value('placements', id)?.parent
  }

  #adopt(id: EntityId, parent: EntityId | null): Siblings {
    const siblings = this.#touch(parent)
    siblings.ids.add(id)
    this.#parents.set(id, parent)
    return siblings
  }

  #touch(parent: EntityId | null): Siblings {
    let siblings = this.#siblings.get(parent)
    if (!siblings) {
      siblings = { ids: new Set() }
      this.#siblings.set(parent, siblings)
    }
    siblings.listed = undefined
    return siblings
  }
}

const later = (a: string, b: string) => (b > a ? b : a)
