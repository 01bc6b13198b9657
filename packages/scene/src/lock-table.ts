import { type EntityId, type Failure, fail, type Holder, shownName } from '@manyhands/protocol'
import { withPartValues } from './prefabs/parts.ts'
import { describe, lineage, type Readable } from './tree.ts'

export interface Lock {
  readonly ids: readonly EntityId[]
  /** Where a prefab is edited in place: its part for each of `ids`. Those are locked, and the entities are not. */
  readonly parts?: readonly string[] | undefined
  readonly holder: Holder
}

const lockedIn = ({ ids, parts = ids }: Lock) => parts

/** Who stands in the way of one author's writes. */
export interface Guard {
  /** Holds the entity or an ancestor, and so is moving it. */
  carrier(id: EntityId): Holder | undefined
  /** Holds the entity, an ancestor or a descendant. */
  blocker(id: EntityId): Holder | undefined
  /** Why the scene takes nothing but deletions just now. */
  readonly full?: string | undefined
}

export const NO_LOCKS: Guard = { carrier: () => undefined, blocker: () => undefined }

export const lockedBy = (scene: Readable, id: EntityId, holder: Holder): Failure => ({
  ...fail('locked', `${describe(withPartValues(scene), id)} is locked: ${shownName(holder)} is moving it.`),
  holder: { name: holder.name, color: holder.color, guest: holder.guest },
})

/** `reparents` counts the moves from one parent to another. */
type Scene = Readable & { readonly reparents: number }

/** Which entities are held. The server's table is the truth; each client keeps a copy. */
export class LockTable<L extends Lock> {
  readonly #scene: Scene
  readonly #withParts: Readable
  readonly #byEntity = new Map<EntityId, L>()
  /** Every lock, with its entities and all their ancestors as of some count of reparents. */
  readonly #lineages = new Map<L, { ids: Set<EntityId>; reparents: number } | undefined>()
  #onParts: readonly L[] = []
  #all: readonly L[] | undefined

  constructor(scene: Scene) {
    this.#scene = scene
    this.#withParts = withPartValues(scene)
  }

  /** The same list until a lock comes or goes. */
  all(): readonly L[] {
    this.#all ??= [...this.#lineages.keys()]
    return this.#all
  }

  /** Those that are on parts of prefabs. */
  get onParts() {
    return this.#onParts
  }

  add(lock: L) {
    if (lock.parts) this.#onParts = [...this.#onParts, lock]
    this.#all = undefined
    this.#lineages.set(lock, undefined)
    for (const id of lockedIn(lock)) this.#byEntity.set(id, lock)
  }

  delete(lock: L) {
    if (lock.parts) this.#onParts = this.#onParts.filter((each) => each !== lock)
    this.#all = undefined
    this.#lineages.delete(lock)
    for (const id of lockedIn(lock)) if (this.#byEntity.get(id) === lock) this.#byEntity.delete(id)
  }

  on(id: EntityId): L | undefined {
    return this.#byEntity.get(id)
  }

  /** Locks on the entity or an ancestor, nearest first. */
  carrying(id: EntityId): L[] {
    if (this.#byEntity.size === 0) return []
    return lineage(this.#withParts, id).flatMap((each) => this.#byEntity.get(each) ?? [])
  }

  /** Locks on the entity, an ancestor or a descendant. Siblings are free. */
  blocking(id: EntityId): L[] {
    return [...new Set([...this.carrying(id), ...this.all().filter((lock) => this.#lineageOf(lock).has(id))])]
  }

  guard(isForeign: (lock: L) => boolean = () => true): Guard {
    return {
      carrier: (id) => this.carrying(id).find(isForeign)?.holder,
      blocker: (id) => this.blocking(id).find(isForeign)?.holder,
    }
  }

  #lineageOf(lock: L): Set<EntityId> {
    const { reparents } = this.#scene
    const known = this.#lineages.get(lock)
    if (known?.reparents === reparents) return known.ids
    const ids = new Set(lockedIn(lock).flatMap((id) => lineage(this.#withParts, id)))
    this.#lineages.set(lock, { ids, reparents })
    return ids
  }
}
