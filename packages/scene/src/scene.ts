import type { Mat4 } from '@manyhands/gizmo-core'
import {
  type Entity,
  type EntityId,
  type LoggedChange,
  MAP_NAMES,
  type MapName,
  type Values,
  valueProblem,
} from '@manyhands/protocol'
import type * as Y from 'yjs'
import { ChildIndex } from './child-index.ts'
import { entityOf, exists, isAlive, parentOf, worldMatrix } from './tree.ts'
import { subtrees, type Walkable } from './walk.ts'

/** The ids whose values changed, by map. */
export type SceneChange = Record<MapName, Set<string>>

const TREE_MAPS = new Set<MapName>(['contents', 'placements', 'orders', 'trashed'])

function perMap<T>(make: (map: MapName) => T) {
  const all = {} as Record<MapName, T>
  for (const map of MAP_NAMES) all[map] = make(map)
  return all
}

/** A Y.Doc, read as a tree of entities. Only values that pass their schema are ever seen through it. */
export class Scene implements Walkable {
  #doc: Y.Doc
  readonly #values = perMap(() => new Map<string, unknown>())
  readonly #children = new ChildIndex(this)
  readonly #listeners = new Set<(change: SceneChange) => void>()
  #unannounced: SceneChange | undefined
  #isTrusting = false

  constructor(doc: Y.Doc) {
    this.#doc = doc
    this.attach(doc)
  }

  get doc() {
    return this.#doc
  }

  /** Goes over to another document of the same scene, as one change. */
  attach(doc: Y.Doc) {
    this.#doc.off('afterTransaction', this.#absorb)
    this.#doc.off('afterAllTransactions', this.#announce)
    this.#doc = doc
    doc.on('afterTransaction', this.#absorb)
    doc.on('afterAllTransactions', this.#announce)
    const change = perMap((map) => new Set(this.ids(map)))
    for (const map of MAP_NAMES) {
      this.#values[map].clear()
      doc.getMap(map).forEach((value, id) => {
        this.#read(map, id, value)
        change[map].add(id)
      })
    }
    for (const id of change.placements) this.#file(id, 'orders')
    this.#unannounced = change
    this.#announce()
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
    return this.#values[map].keys()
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
          if (after === undefined) this.#doc.getMap(map).delete(id)
          else this.#doc.getMap(map).set(id, after)
        }
      }, origin),
    )
  }

  /** For transactions in which every value is known to be valid, and need not be checked again. */
  trusting(transact: () => void) {
    this.#isTrusting = true
    try {
      transact()
    } finally {
      this.#isTrusting = false
    }
  }

  #read(map: MapName, id: string, value: unknown) {
    if (value === undefined || (!this.#isTrusting && valueProblem(map, id, value))) this.#values[map].delete(id)
    else this.#values[map].set(id, value)
  }

  #file(id: EntityId, changed: MapName) {
    this.#children.file(id, exists(this, id) ? parentOf(this, id) : undefined, changed)
  }

  readonly #absorb = ({ changed }: Y.Transaction) => {
    for (const map of MAP_NAMES) {
      const stored = this.#doc.getMap(map)
      for (const id of changed.get(stored as never) ?? []) {
        if (id === null) continue
        this.#read(map, id, stored.get(id))
        if (TREE_MAPS.has(map)) this.#file(id, map)
        this.#unannounced ??= perMap(() => new Set())
        this.#unannounced[map].add(id)
      }
    }
  }

  readonly #announce = () => {
    const change = this.#unannounced
    this.#isTrusting = false
    this.#unannounced = undefined
    if (change) for (const listener of [...this.#listeners]) listener(change)
  }
}
