import {
  describeIssue,
  type EntityId,
  type Failure,
  fail,
  type MapName,
  parseValue,
  SlotMap,
  type Values,
} from '@manyhands/protocol'
import { inSiblingOrder, orderAfter, ordersFor } from './orders.ts'
import type { Scene } from './scene.ts'
import { type Change, isSameValue, parentIn } from './step.ts'
import type { Walkable } from './walk.ts'

/** A scene with some writes pencilled in. Commands work on one, so that a batch that fails leaves no trace. */
export class Draft implements Walkable {
  /** Set by the first write of a value that fails its schema. */
  failure: Failure | undefined
  readonly #scene: Scene
  readonly #changes = new SlotMap<Change>()
  readonly #lastOrders = new Map<EntityId | null, string>()
  /** By parent, the entities that have come, gone or changed place among its children. */
  readonly #stirred = new Map<EntityId | null, Set<EntityId>>()

  constructor(scene: Scene) {
    this.#scene = scene
  }

  get changes(): Change[] {
    return this.#changes.values().filter(({ map, before, after }) => !isSameValue(map, before, after))
  }

  value<Map extends MapName>(map: Map, id: string) {
    const pencilled = this.#changes.get({ map, id })?.after as Values[Map] | undefined
    return pencilled ?? this.#scene.value(map, id)
  }

  childrenOf(parent: EntityId | null): readonly EntityId[] {
    const stirred = this.#stirred.get(parent)
    if (!stirred) return this.#scene.childrenOf(parent)
    const isChild = (id: EntityId) => this.value('placements', id)?.parent === parent && !this.value('trashed', id)
    const settled = this.#scene.childrenOf(parent).filter((id) => !stirred.has(id))
    return inSiblingOrder(this, [...settled, ...[...stirred].filter(isChild)])
  }

  /** Keeps a copy: an array that its owner changed later would differ on this replica alone. */
  set<Map extends MapName>(map: Map, id: string, value: Values[Map]) {
    const { data: after, error } = parseValue(map, value)
    if (error) {
      this.failure ??= fail('invalid', `Invalid ${map.replace(/(?<!ie)s$/, '')}: ${describeIssue(error)}.`)
      return
    }
    if (map === 'placements' || map === 'orders' || map === 'trashed') this.#noteMove(id, parentIn(after))
    const before = this.#scene.value(map, id)
    this.#changes.set({ map, id }, { map, id, before, after })
  }

  /** Those that have a value in this map, pencilled or not. */
  ids(map: MapName): string[] {
    const added = this.#changes.idsIn(map).filter((id) => this.#scene.value(map, id) === undefined)
    return [...this.#scene.ids(map), ...added]
  }

  assetWithHash(hash: string): string | undefined {
    return this.ids('assets').find((id) => this.value('assets', id)?.hash === hash)
  }

  /** Puts an entity after all its siblings. */
  orderLast(id: EntityId, parent: EntityId | null) {
    this.#order(id, parent, orderAfter(this.#lastOrder(parent)))
  }

  /** Puts a parent's children in this sequence. All but the `moved` must be in it already. */
  arrange(parent: EntityId | null, sequence: readonly EntityId[], moved: ReadonlySet<EntityId>) {
    for (const [id, order] of ordersFor(this, sequence, moved)) this.#order(id, parent, order)
  }

  #order(id: EntityId, parent: EntityId | null, order: string) {
    if (order > this.#lastOrder(parent)) this.#lastOrders.set(parent, order)
    this.set('orders', id, order)
  }

  #lastOrder(parent: EntityId | null) {
    return this.#lastOrders.get(parent) ?? this.#scene.tree.lastOrder(parent)
  }

  /** `to` is undefined for a change of order, or a trip to or from the trash. */
  #noteMove(id: EntityId, to: EntityId | null | undefined) {
    const from = this.value('placements', id)?.parent
    if (from === to) return
    if (from !== undefined) this.#stir(from, id)
    if (to !== undefined) this.#stir(to, id)
  }

  #stir(parent: EntityId | null, id: EntityId) {
    this.#stirred.set(parent, (this.#stirred.get(parent) ?? new Set()).add(id))
  }
}
