import { type EntityId, LIMITS, type MapName } from '@manyhands/protocol'
import { inSiblingOrder, orderOf } from './orders.ts'
import type { Readable } from './tree.ts'

interface Siblings {
  /** The trashed too. */
  ids: Set<EntityId>
  /** Made when asked for, and dropped when it could have changed. */
  listed?: EntityId[]
  /** Never lowered: an order after this one is after them all. */
  lastOrder: string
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

  /** Takes note that one of an entity's values has changed. `parent` is undefined when it does not exist. */
  file(id: EntityId, parent: EntityId | null | undefined, changed: MapName) {
    const former = this.#parents.get(id)
    if (former === parent && changed !== 'orders' && changed !== 'trashed') return
    if (former !== undefined && former !== parent) {
      this.#touch(former).ids.delete(id)
      this.#parents.delete(id)
      this.reparents++
    }
    if (parent === undefined) return
    const siblings = this.#touch(parent)
    const order = orderOf(this.#scene, id)
    siblings.ids.add(id)
    if (order > siblings.lastOrder) siblings.lastOrder = order
    this.#parents.set(id, parent)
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
    return this.#siblings.get(parent)?.lastOrder ?? ''
  }

  /** How many levels lie below an entity. */
  heightOf(id: EntityId): number {
    let height = -1
    for (let level = [id]; level.length > 0 && height <= LIMITS.depth; height++) {
      level = level.flatMap((each) => [...(this.#siblings.get(each)?.ids ?? [])])
    }
    return height
  }

  #touch(parent: EntityId | null): Siblings {
    const siblings = this.#siblings.get(parent) ?? { ids: new Set(), lastOrder: '' }
    siblings.listed = undefined
    this.#siblings.set(parent, siblings)
    return siblings
  }
}
