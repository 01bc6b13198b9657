import type { Bounds, Mat4 } from '@manyhands/gizmo-core'
import {
  type Change,
  type Components,
  type Entity,
  type EntityId,
  MAP_NAMES,
  type MapName,
  type Reference,
  type Slot,
  type Values,
} from '@manyhands/protocol'
import type * as Y from 'yjs'
import { ChildIndex } from './child-index.ts'
import { componentsAt, readEntity, SCENE_SLOT } from './components/read.ts'
import { type ComponentSpec, specOf } from './components/spec.ts'
import { ownComponentTypes } from './components/types.ts'
import { draftOf } from './draft.ts'
import { type Override, overridesOf } from './instances/overrides.ts'
import { hasCard } from './library/cards.ts'
import { MeshBounds } from './mesh-bounds.ts'
import { instancesOf } from './prefabs/links.ts'
import { ReferenceIndex } from './reference-index.ts'
import { Ruler } from './space/bounds.ts'
import { isSameValue, parentIn } from './step.ts'
import { isAlive, worldMatrix } from './tree.ts'
import { inSceneOrder, type SceneView, subtrees } from './walk.ts'
import { keysChanged, RootMap } from './yjs/root-map.ts'

/** The ids whose values changed, by map. */
export type SceneChange = Record<MapName, ReadonlySet<string>>

export interface ChangeDetails {
  /** It was laid over the document here, and did not come through it. */
  isPending: boolean
  /** Only what is previewed has changed. */
  isPreview: boolean
  /** The entities that are new, or have a new parent. */
  arrivals: ReadonlySet<EntityId>
}

const TREE_MAPS: ReadonlySet<MapName> = new Set(['contents', 'placements', 'orders', 'trashed'])

function perMap<T>(make: (map: MapName) => T) {
  const all = {} as Record<MapName, T>
  for (const map of MAP_NAMES) all[map] = make(map)
  return all
}

const NONE: ReadonlySet<string> = new Set()
const NO_CHANGE: Readonly<SceneChange> = perMap(() => NONE)

/**
 * A Y.Doc, read as a tree of entities. A value that fails its schema is not seen, unless it came `trusting`.
 * Only the server writes to the document. A client lays its changes over it until the server has answered.
 */
export class Scene implements SceneView {
  readonly id: string | undefined
  readonly meshBounds = new MeshBounds()
  #doc: Y.Doc
  #maps!: Record<MapName, RootMap>
  readonly #children = new ChildIndex(this)
  /** Made when first asked for. */
  #references: ReferenceIndex | undefined
  readonly #listeners = new Set<(change: SceneChange, details: ChangeDetails) => void>()
  #unannounced: { change: SceneChange; arrivals: Set<EntityId> } | undefined
  #previewed: readonly Change[] = []
  #isTrusting = false

  constructor(doc: Y.Doc, id?: string) {
    this.id = id
    this.#doc = doc
    this.load(doc)
  }

  get doc() {
    return this.#doc
  }

  /** Counts the moves of an entity from one parent to another, for caches of ancestry. */
  get reparents() {
    return this.#children.reparents
  }

  /** What an edit is made against, so that no value gets into it that its author never chose. */
  get withoutPreviews(): SceneView {
    if (this.#previewed.length === 0) return this
    const beneath = ({ map, id }: Change) => ({ map, id, after: this.#maps[map].underPreviews(id) }) as Change
    return draftOf(this, this.#previewed.map(beneath))
  }

  /** Goes over to another document of the same scene, as one change. What is pending stays so. */
  attach(doc: Y.Doc) {
    const former = this.#maps
    this.load(doc)
    for (const map of MAP_NAMES) {
      for (const id of new Set([...former[map].ids(), ...this.ids(map)])) {
        const [was, is] = [former[map].get(id), this.value(map, id)]
        if (!isSameValue(map, was, is)) this.#note(map, id, map === 'placements' && parentIn(was) !== parentIn(is))
      }
    }
    this.#announce()
  }

  /** The same without telling anyone, for a scene that nobody has read yet. */
  load(doc: Y.Doc) {
    this.#doc.off('afterTransaction', this.#absorb)
    this.#doc.off('afterAllTransactions', this.#announceStored)
    this.#doc = doc
    doc.on('afterTransaction', this.#absorb)
    doc.on('afterAllTransactions', this.#announceStored)
    this.#maps = perMap((map) => new RootMap(doc, map, this.#isTrusting, this.#maps?.[map].pending))
    this.#previewed = []
    this.#children.refile(this.ids('placements'))
    this.#references = undefined
  }

  /** Listeners run when the transaction is wholly over, so they may edit. */
  onChange(listener: (change: SceneChange, details: ChangeDetails) => void) {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  value<Map extends MapName>(map: Map, id: string) {
    return this.#maps[map].get(id) as Values[Map] | undefined
  }

  ids(map: MapName): Iterable<string> {
    return this.#maps[map].ids()
  }

  count(map: MapName) {
    return this.#maps[map].size
  }

  get bytes() {
    return MAP_NAMES.reduce((sum, map) => sum + this.#maps[map].bytes, 0)
  }

  childrenOf(parent: EntityId | null): readonly EntityId[] {
    return this.#children.listed(parent)
  }

  allChildrenOf(parent: EntityId | null) {
    return this.#children.all(parent)
  }

  lastOrder(parent: EntityId | null) {
    return this.#children.lastOrder(parent)
  }

  referrers(reference: Reference) {
    return this.indexReferences().referrers(reference)
  }

  /** @internal Called before a load in slices, it spreads the cost of `referrers` over them. */
  indexReferences() {
    this.#references ??= new ReferenceIndex(this)
    return this.#references
  }

  /** Where the document holds a value that fails its schema. */
  invalidSlots(): Slot[] {
    return MAP_NAMES.flatMap((map) => this.#maps[map].invalidIds().map((id) => ({ map, id })))
  }

  get(id: EntityId): Entity | undefined {
    return isAlive(this, id) ? readEntity(this, id) : undefined
  }

  /** Depth first, in sibling order. */
  all(): Entity[] {
    return subtrees(this, this.childrenOf(null)).flatMap((id) => readEntity(this, id) ?? [])
  }

  /** The scene's own. */
  components(): Components {
    return componentsAt(this, SCENE_SLOT) ?? {}
  }

  /** The team's own, by name, as `defineComponent` takes them. */
  componentTypes(): Record<string, ComponentSpec> {
    const specs = ownComponentTypes(this).map(({ id: _, ...type }) => [
      type.name,
      specOf(type, this.value('assets', type.model ?? '')?.name),
    ])
    return structuredClone(Object.fromEntries(specs))
  }

  /** Those that have a card, placed or not. */
  prefabs(): { id: string; name: string }[] {
    const listed = [...this.ids('prefabs')].filter((id) => hasCard(this, { map: 'prefabs', id }))
    return listed.sort().map((id) => ({ id, name: this.value('prefabs', id)?.name ?? '' }))
  }

  instances(prefab: string): EntityId[] {
    return [...inSceneOrder(this, instancesOf(this, prefab))]
  }

  overrides(root: EntityId): Override[] {
    return isAlive(this, root) ? structuredClone(overridesOf(this, root)) : []
  }

  worldMatrix(id: EntityId): Mat4 | undefined {
    return isAlive(this, id) ? worldMatrix(this, id) : undefined
  }

  bounds(id: EntityId): Bounds | undefined {
    const ruler = new Ruler(this, {})
    return isAlive(this, id) && !ruler.refusalToMeasure([id]) ? ruler.around(id) : undefined
  }

  /** Writes changes that the caller has checked. They can be read at once, within a longer `transact` too. */
  write(changes: readonly Change[]) {
    this.transact(() => {
      for (const { map, id, after } of changes) {
        if (after === undefined) this.#maps[map].stored.delete(id)
        else this.#maps[map].stored.set(id, after)
        this.#maps[map].review(id, true)
      }
      for (const { map, id } of changes) this.#file(map, id)
    })
  }

  /** Makes several writes one update. */
  transact<T>(work: () => T): T {
    return this.#doc.transact(work, this)
  }

  /** Shows changes in the place of the document's values, until they are lifted. */
  lay(changes: readonly Change[]) {
    for (const change of changes) this.#maps[change.map].lay(change)
    for (const { map, id } of changes) this.#file(map, id)
    this.#announce({ isPending: true })
  }

  /** Where the document has come to agree with them, nothing is seen to change. */
  lift(changes: readonly Change[]) {
    const uncovered = changes.filter((change) => this.#maps[change.map].lift(change))
    for (const { map, id } of uncovered) this.#file(map, id)
    this.#announce()
  }

  /** Shows values that nobody has committed over all others, in place of those that were previewed before. */
  preview(changes: readonly Change[]) {
    const shown = [...this.#previewed, ...changes].map(({ map, id }) => ({ map, id, was: this.value(map, id) }))
    for (const { map, id } of this.#previewed) this.#maps[map].previewed.delete(id)
    for (const { map, id, after } of changes) this.#maps[map].previewed.set(id, after)
    this.#previewed = changes
    for (const { map, id, was } of shown) if (!isSameValue(map, was, this.value(map, id))) this.#file(map, id)
    this.#announce({ isPreview: true })
  }

  /** For a transaction or a load in which every value is known to be valid, and need not be checked again. */
  trusting(work: () => void) {
    this.#isTrusting = true
    try {
      work()
    } finally {
      this.#isTrusting = false
    }
  }

  readonly #absorb = (transaction: Y.Transaction) => {
    if (transaction.origin === this) return
    const shown: Slot[] = []
    for (const map of MAP_NAMES) {
      const root = this.#maps[map]
      for (const id of keysChanged(transaction, root) ?? NONE)
        if (root.review(id, this.#isTrusting)) shown.push({ map, id })
    }
    // Filing an entity reads several of its values, so it waits until all have been checked.
    for (const { map, id } of shown) this.#file(map, id)
  }

  #file(map: MapName, id: string) {
    this.#references?.file({ map, id })
    this.#note(map, id, TREE_MAPS.has(map) && this.#children.file(id, map))
  }

  #note(map: MapName, id: string, hasArrived: boolean) {
    if (this.#listeners.size === 0) return
    this.#unannounced ??= { change: { ...NO_CHANGE }, arrivals: new Set() }
    const { change, arrivals } = this.#unannounced
    change[map] = (change[map] === NONE ? new Set<string>() : (change[map] as Set<string>)).add(id)
    if (hasArrived) arrivals.add(id)
  }

  readonly #announceStored = () => this.#announce()

  #announce({ isPending = false, isPreview = false } = {}) {
    const { change, arrivals = NONE } = this.#unannounced ?? {}
    this.#isTrusting = false
    this.#unannounced = undefined
    if (change) for (const listener of [...this.#listeners]) listener(change, { isPending, isPreview, arrivals })
  }
}
