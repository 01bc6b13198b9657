import type { Mat4 } from '@manyhands/gizmo-core'
import {
  type Entity,
  type EntityId,
  type LoggedChange,
  MAP_NAMES,
  type MapName,
  type Values,
} from '@manyhands/protocol'
import type * as Y from 'yjs'
import { ChildIndex } from './child-index.ts'
import { entityOf, isAlive, worldMatrix } from './tree.ts'
import { ValidValues } from './valid-values.ts'
import { subtrees, type Walkable } from './walk.ts'

/** The ids whose values changed, by map. */
export type SceneChange = Record<MapName, ReadonlySet<string>>

const TREE_MAPS = ['contents', 'placements', 'orders', 'trashed'] as const

function perMap<T>(make: (map: MapName) => T) {
  const all = {} as Record<MapName, T>
  for (const map of MAP_NAMES) all[map] = make(map)
  return all
}

const NO_CHANGE: Readonly<SceneChange> = perMap(() => new Set())

/** A Y.Doc, read as a tree of entities. A value that fails its schema is not seen, unless it came `trusting`. */
export class Scene implements Walkable {
  #doc: Y.Doc
  #values!: Record<MapName, ValidValues>
  readonly #children = new ChildIndex(this)
  readonly #listeners = new Set<(change: SceneChange) => void>()
  #unannounced: SceneChange | undefined
  #isTrusting = false

  constructor(doc: Y.Doc) {
    this.#doc = doc
    this.load(doc)
  }

  get doc() {
    return this.#doc
  }

  /** Goes over to another document of the same scene, as one change. */
  attach(doc: Y.Doc) {
    const change = perMap((map) => new Set(this.ids(map)))
    this.load(doc)
    for (const map of MAP_NAMES) for (const id of this.ids(map)) change[map].add(id)
    this.#unannounced = change
    this.#announce()
  }

  /** The same without telling anyone, for a scene that nobody has read yet. */
  load(doc: Y.Doc) {
    this.#doc.off('afterTransaction', this.#absorb)
    this.#doc.off('afterAllTransactions', this.#announce)
    this.#doc = doc
    doc.on('afterTransaction', this.#absorb)
    doc.on('afterAllTransactions', this.#announce)
    this.#values = perMap((map) => new ValidValues(doc, map, this.#isTrusting))
    this.#children.refile(this.ids('placements'))
  }

  /** Listeners run when the transaction is wholly over, so they may edit. */
  onChange(listener: (change: SceneChange) => void) {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  value<Map extends MapName>(map: Map, id: string) {
    return this.#values[map].get(id) as Values[Map] | undefined
  }

  ids(map: MapName): Iterable<string> {
    return this.#values[map].ids()
  }

  /** How many ids have a value in this map. */
  count(map: MapName) {
    return this.#values[map].size
  }

  get tree(): Pick<ChildIndex, 'lastOrder' | 'heightOf' | 'reparents'> {
    return this.#children
  }

  /** In sibling order, without the trashed. */
  childrenOf(parent: EntityId | null): readonly EntityId[] {
    return this.#children.listed(parent)
  }

  get(id: EntityId): Entity | undefined {
    return isAlive(this, id) ? entityOf(this, id) : undefined
  }

  /** Depth first, in sibling order. */
  all(): Entity[] {
    return subtrees(this, this.childrenOf(null)).flatMap((id) => entityOf(this, id) ?? [])
  }

  worldMatrix(id: EntityId): Mat4 | undefined {
    return isAlive(this, id) ? worldMatrix(this, id) : undefined
  }

  /** One transaction. The caller has checked the changes. Only the server may remove a key, by giving no `after`. */
  write(changes: readonly LoggedChange[], origin?: unknown) {
    this.trusting(() =>
      this.#doc.transact(() => {
        for (const { map, id, after } of changes) {
          if (after === undefined) this.#values[map].stored.delete(id)
          else this.#values[map].stored.set(id, after)
        }
      }, origin),
    )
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

  readonly #absorb = ({ changed }: Y.Transaction) => {
    const earlier = this.#unannounced
    let change: SceneChange | undefined
    for (const map of MAP_NAMES) {
      const values = this.#values[map]
      const ids = changed.get(values.stored as never)
      // Null stands for a change to a root that someone has used as a list.
      if (!ids || (ids.delete(null) && ids.size === 0)) continue
      change ??= { ...NO_CHANGE }
      change[map] = ids as Set<string>
      for (const id of change[map]) values.review(id, this.#isTrusting)
    }
    if (!change) return
    // Filing an entity reads several of its values, so it waits until all have been checked.
    for (const map of TREE_MAPS) for (const id of change[map]) this.#children.file(id, map)
    this.#unannounced = earlier ? perMap((map) => new Set([...earlier[map], ...change[map]])) : change
  }

  readonly #announce = () => {
    const change = this.#unannounced
    this.#isTrusting = false
    this.#unannounced = undefined
    if (change) for (const listener of [...this.#listeners]) listener(change)
  }
}
