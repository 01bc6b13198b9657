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

const perMap = <T>(make: () => T) => Object.fromEntries(MAP_NAMES.map((map) => [map, make()])) as Record<MapName, T>

/** A Y.Doc, read as a tree of entities. Only values that pass their schema are ever seen through it. */
export class Scene implements Walkable {
  #doc: Y.Doc
  readonly #values = perMap(() => new Map<string, unknown>())
  readonly #children = new ChildIndex(this)
  readonly #listeners = new Set<(change: SceneChange) => void>()
  #unannounced: SceneChange | undefined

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
    for (const map of MAP_NAMES) this.#read(map, new Set([...this.#values[map].keys(), ...doc.getMap(map).keys()]))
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
    this.#doc.transact(() => {
      for (const { map, id, after } of changes) {
        if (after === undefined) this.#doc.getMap(map).delete(id)
        else this.#doc.getMap(map).set(id, after)
      }
    }, origin)
  }

  #read(map: MapName, ids: Iterable<string | null>) {
    this.#unannounced ??= perMap(() => new Set())
    const stored = this.#doc.getMap(map)
    for (const id of ids) {
      if (id === null) continue
      const value = stored.get(id)
      if (value === undefined || valueProblem(map, id, value)) this.#values[map].delete(id)
      else this.#values[map].set(id, value)
      if (TREE_MAPS.has(map)) this.#children.file(id, exists(this, id) ? parentOf(this, id) : undefined, map)
      this.#unannounced[map].add(id)
    }
  }

  readonly #absorb = ({ changed }: Y.Transaction) => {
    for (const [root, ids] of changed) {
      const map = MAP_NAMES.find((name) => this.#doc.share.get(name) === root)
      if (map) this.#read(map, ids)
    }
  }

  readonly #announce = () => {
    const change = this.#unannounced
    this.#unannounced = undefined
    if (change) for (const listener of [...this.#listeners]) listener(change)
  }
}
