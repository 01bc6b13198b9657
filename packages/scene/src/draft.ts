import {
  type Change,
  definitionOf,
  describeIssue,
  type EntityId,
  type Failure,
  fail,
  keyProblem,
  type MapName,
  parseValue,
  type Reference,
  type Slot,
  SlotMap,
  type Values,
} from '@manyhands/protocol'
import { inSiblingOrder, orderAfter, ordersFor } from './orders.ts'
import { ReferenceIndex } from './reference-index.ts'
import { growthBy } from './scene-bytes.ts'
import { isSameValue, parentIn } from './step.ts'
import type { SceneView } from './walk.ts'

/** A scene with some writes pencilled in. Commands and merges work on one, so that a failure leaves no trace. */
export class Draft implements SceneView {
  /** Set by the first write of a value that fails its schema. */
  failure: Failure | undefined
  readonly #scene: SceneView
  readonly #changes = new SlotMap<Change>()
  readonly #lastOrders = new Map<EntityId | null, string>()
  /** By parent, the entities that have come, gone or changed place among its children. */
  readonly #stirred = new Map<EntityId | null, Set<EntityId>>()
  /** Of what is pencilled in. Made when first asked for. */
  #references: ReferenceIndex | undefined

  constructor(scene: SceneView) {
    this.#scene = scene
  }

  get id() {
    return this.#scene.id
  }

  /** The scene without what is pencilled in. */
  get base() {
    return this.#scene
  }

  get meshBounds() {
    return this.#scene.meshBounds
  }

  get changes(): Change[] {
    return this.#changes.values().filter(({ map, before, after }) => !isSameValue(map, before, after))
  }

  value<Map extends MapName>(map: Map, id: string) {
    const change = this.#changes.get({ map, id })
    return change ? (change.after as Values[Map] | undefined) : this.#scene.value(map, id)
  }

  ids(map: MapName): string[] {
    const added = this.#changes.idsIn(map).filter((id) => this.#scene.value(map, id) === undefined)
    return [...this.#scene.ids(map), ...added].filter((id) => this.value(map, id) !== undefined)
  }

  count(map: MapName) {
    const changes = this.changes.filter((change) => change.map === map)
    const having = (side: 'before' | 'after') => changes.filter((change) => change[side] !== undefined).length
    return this.#scene.count(map) + having('after') - having('before')
  }

  get bytes() {
    return this.changes.reduce((sum, change) => sum + growthBy(change), this.#scene.bytes)
  }

  childrenOf(parent: EntityId | null): readonly EntityId[] {
    if (!this.#stirred.has(parent)) return this.#scene.childrenOf(parent)
    const children = this.#withStirred(parent, this.#scene.childrenOf(parent))
    return inSiblingOrder(
      this,
      children.filter((id) => !this.value('trashed', id)),
    )
  }

  allChildrenOf(parent: EntityId | null) {
    return this.#withStirred(parent, this.#scene.allChildrenOf(parent))
  }

  lastOrder(parent: EntityId | null) {
    return this.#lastOrders.get(parent) ?? this.#scene.lastOrder(parent)
  }

  referrers(reference: Reference): Slot[] {
    this.#references ??= new ReferenceIndex({
      ids: (map) => this.#changes.idsIn(map),
      value: (map, id) => (this.#changes.has({ map, id }) ? this.value(map, id) : undefined),
    })
    const pencilled = this.#references.referrers(reference)
    return [...this.#scene.referrers(reference).filter((slot) => !this.#changes.has(slot)), ...pencilled]
  }

  /** Keeps a copy: an array that its owner changed later would differ on this replica alone. */
  set<Map extends MapName>(map: Map, id: string, value: Values[Map]) {
    const { data, error } = parseValue(map, value)
    const problem = error ? describeIssue(error) : keyProblem(map, id)
    if (problem) this.failure ??= fail('invalid', `Invalid ${definitionOf(map).noun}: ${problem}.`)
    else this.pencil({ map, id, after: data })
  }

  /** The same for a value that is known to be valid, and will not be changed in place. */
  pencil({ map, id, after }: Change) {
    if (map === 'placements' || map === 'orders' || map === 'trashed') this.#noteMove(id, parentIn(after))
    this.#changes.set({ map, id }, { map, id, before: this.#scene.value(map, id), after })
    this.#references?.file({ map, id })
  }

  /** Takes back what was pencilled in. */
  erase({ map, id }: Slot) {
    this.#changes.delete({ map, id })
    this.#references?.file({ map, id })
  }

  /** Puts an entity after all its siblings. */
  orderLast(id: EntityId, parent: EntityId | null) {
    this.#order(id, parent, orderAfter(this.lastOrder(parent)))
  }

  /** Puts a parent's children in this sequence. All but the `moved` must be in it already. */
  arrange(parent: EntityId | null, sequence: readonly EntityId[], moved: ReadonlySet<EntityId>) {
    for (const [id, order] of ordersFor(this, sequence, moved)) this.#order(id, parent, order)
  }

  #order(id: EntityId, parent: EntityId | null, order: string) {
    if (order > this.lastOrder(parent)) this.#lastOrders.set(parent, order)
    this.set('orders', id, order)
  }

  #withStirred(parent: EntityId | null, children: Iterable<EntityId>): EntityId[] {
    const stirred = this.#stirred.get(parent) ?? new Set()
    const settled = [...children].filter((id) => !stirred.has(id))
    return [...settled, ...[...stirred].filter((id) => this.value('placements', id)?.parent === parent)]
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

/** A scene as it is once some valid changes are made. */
export function draftOf(scene: SceneView, changes: readonly Change[]): Draft {
  const draft = new Draft(scene)
  for (const change of changes) draft.pencil(change)
  return draft
}
