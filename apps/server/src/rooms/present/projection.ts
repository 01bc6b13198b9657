import { isDeepStrictEqual } from 'node:util'
import {
  type Content,
  ENTITY_MAPS,
  type EntityId,
  type MapName,
  SCENE_KEY,
  type Value,
  type Values,
} from '@manyhands/protocol'
import { assetsOfPrefabs, isAlive, isKept, prefabsOf, type Scene, type SceneChange } from '@manyhands/scene'
import type * as Y from 'yjs'

type EntityMap = (typeof ENTITY_MAPS)[number]

const ENTITIES_PER_STEP = 300

/**
 * Writes into a second document only what is in a scene now: its living entities, and the models that they draw
 * or that it keeps.
 * Viewers without history are sent that document, and a duplicate starts as one.
 */
export class Projection {
  readonly doc: Y.Doc
  /** The document still has the ids of things that have left it, as Yjs keeps the key of a deleted value. */
  hasRemovedKeys = false
  readonly #scene: Scene
  readonly #alive = new Set<EntityId>()
  /** How many parts each model's root has here, and how many roots each asset has. */
  readonly #uses = { root: new Uses(), asset: new Uses() }

  /** What is still to be looked at. Of `subtrees`, all that is inside is too. */
  readonly #behind = {
    entities: new Set<EntityId>(),
    subtrees: new Set<EntityId>(),
    assets: new Set<string>(),
    types: new Set<string>(),
    prefabs: true,
  }
  /** The children of entities that have been looked at, the innermost last. There may be too many to list at once. */
  readonly #walks: { ids: Iterator<EntityId>; isDeep: boolean }[] = []
  /** Entities that have been looked at, and the maps in which their values are still to be copied. */
  #copying: { ids: EntityId[]; maps: EntityMap[] } = { ids: [], maps: [] }
  #progress: 'behind' | 'midway' | 'done' = 'behind'

  /** `doc` must have no values yet. It gets them as `advance` is called. */
  constructor(scene: Scene, doc: Y.Doc) {
    this.#scene = scene
    this.doc = doc
    this.#walkInto(null, false)
    addAll(this.#behind.assets, scene.ids('assets'))
    addAll(this.#behind.types, scene.ids('componentTypes'))
  }

  /** A whole one at once, for a thread that nobody else is waiting for. */
  static of(scene: Scene, doc: Y.Doc) {
    const projection = new Projection(scene, doc)
    while (projection.isBehind) projection.advance()
    return projection
  }

  get isBehind() {
    return this.#progress !== 'done'
  }

  /** The stored files that the present needs. */
  get hashes(): Set<string> {
    return new Set([...this.doc.getMap<Values['assets']>('assets').values()].map(({ hash }) => hash))
  }

  /** Takes note of a change to the scene, and of the entities that it gave a new parent. */
  note(change: SceneChange, arrivals: Iterable<EntityId>) {
    const { entities, subtrees, assets, types } = this.#behind
    for (const map of ENTITY_MAPS) addAll(entities, change[map])
    addAll(assets, change.assets)
    addAll(types, change.componentTypes)
    // One that is not kept is part of the present only for as long as it has an instance.
    const hasUnkept = () => [...this.#scene.ids('prefabs')].some((id) => !isKept(this.#scene, { map: 'prefabs', id }))
    this.#behind.prefabs ||= change.prefabs.size + change.prefabParts.size > 0 || hasUnkept()
    // Midway, an entity may have been copied before its parent was.
    if (this.#progress === 'midway') for (const ids of [change.trashed, arrivals]) addAll(subtrees, ids)
    else this.#progress = 'behind'
  }

  /** Catches up by a few milliseconds of work, in one transaction. */
  advance(most = ENTITIES_PER_STEP) {
    const { entities, assets, types } = this.#behind
    this.doc.transact(() => {
      const isNew = this.#copying.maps.length === 0
      if (isNew) this.#copying = { ids: this.#lookAt(most), maps: [...ENTITY_MAPS] }
      const { ids, maps } = this.#copying
      // Maps of one size all grow their tables at the same entity, so of many entities a step copies only one map.
      const now = maps.splice(0, ids.length < most ? maps.length : Number(!isNew))
      for (const map of now) for (const id of ids) this.#copy(map, id)
      for (const id of this.#uses.root.takeChanged()) for (const map of ENTITY_MAPS) this.#copy(map, id)
      this.#progress = entities.size + this.#walks.length + maps.length > 0 ? 'midway' : 'done'
      if (this.isBehind) return
      for (const id of types) this.#copyType(id)
      if (this.#behind.prefabs) this.#copyPrefabs()
      this.#put('sceneComponents', SCENE_KEY, this.#scene.value('sceneComponents', SCENE_KEY))
      for (const id of [...assets, ...this.#uses.asset.takeChanged()]) {
        const asset = this.#scene.value('assets', id)
        this.#put('assets', id, asset?.kept || this.#uses.asset.has(id) ? asset : undefined)
      }
      types.clear()
      assets.clear()
    })
  }

  /** Takes so many of the entities that are behind, and finds which of them are alive. */
  #lookAt(most: number) {
    const { entities, subtrees } = this.#behind
    const [ids, noted]: [EntityId[], Iterator<EntityId>] = [[], entities.values()]
    while (ids.length < most) {
      const walk = this.#walks.at(-1)
      const { done, value: id } = (walk?.ids ?? noted).next()
      if (done && this.#walks.pop()) continue
      if (done) break
      entities.delete(id)
      const isLiving = isAlive(this.#scene, id)
      const isDeep = subtrees.delete(id) || walk?.isDeep === true
      // Deleting an entity, or bringing it back, changes no value of those inside it.
      if (isDeep || isLiving !== this.#alive.has(id)) this.#walkInto(id, isDeep)
      if (isLiving) this.#alive.add(id)
      else this.#alive.delete(id)
      ids.push(id)
    }
    return ids
  }

  #walkInto(parent: EntityId | null, isDeep: boolean) {
    this.#walks.push({ ids: this.#scene.allChildrenOf(parent)[Symbol.iterator](), isDeep })
  }

  #copy(map: EntityMap, id: EntityId) {
    if (map === 'contents') this.#count(id, -1)
    if (!this.#alive.has(id)) this.#put(map, id, this.#standInFor(id)?.[map])
    // `trashed: false` would say that it had once been deleted.
    else this.#put(map, id, map === 'trashed' ? undefined : this.#scene.value(map, id))
    if (map === 'contents') this.#count(id, 1)
  }

  #copyType(id: string) {
    const [was, is] = [
      this.doc.getMap<Values['componentTypes']>('componentTypes').get(id),
      this.#scene.value('componentTypes', id),
    ]
    if (was?.model) this.#uses.asset.add(was.model, -1)
    if (is?.model) this.#uses.asset.add(is.model, 1)
    this.#put('componentTypes', id, is)
  }

  #copyPrefabs() {
    const present = prefabsOf(this.#scene)
    const shown = { prefabParts: this.doc.getMap<Values['prefabParts']>('prefabParts').toJSON() }
    for (const asset of assetsOfPrefabs(shown)) this.#uses.asset.add(asset, -1)
    for (const asset of assetsOfPrefabs(present)) this.#uses.asset.add(asset, 1)
    for (const map of ['prefabs', 'prefabParts'] as const) {
      const values = new Map<string, Value>(Object.entries(present[map] ?? {}))
      for (const id of new Set([...this.doc.getMap(map).keys(), ...values.keys()])) this.#put(map, id, values.get(id))
    }
    this.#behind.prefabs = false
  }

  /** A part that was moved out of its model finds its mesh through that model's root, even when the root is deleted. */
  #standInFor(id: EntityId): Partial<Values> | undefined {
    const contents = this.#uses.root.has(id) ? this.#scene.value('contents', id) : undefined
    if (contents?.kind !== 'model') return undefined
    return {
      contents,
      placements: { parent: null, position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] },
      names: this.#scene.value('assets', contents.asset)?.name ?? '',
      trashed: true,
    }
  }

  #count(id: EntityId, by: 1 | -1) {
    const content = this.doc.getMap<Content>('contents').get(id)
    if (content?.kind === 'part') this.#uses.root.add(content.model, by)
    if (content?.kind === 'model') this.#uses.asset.add(content.asset, by)
  }

  #put(map: MapName, id: string, value: Value | undefined) {
    const values = this.doc.getMap<Value>(map)
    if (isDeepStrictEqual(values.get(id), value)) return
    if (value !== undefined) return void values.set(id, value)
    values.delete(id)
    this.hasRemovedKeys = true
  }
}

function addAll(set: Set<string>, ids: Iterable<string>) {
  for (const id of ids) set.add(id)
}

/** Counts the references to each id. */
class Uses {
  readonly #counts = new Map<string, number>()
  readonly #changed = new Set<string>()

  has(id: string) {
    return this.#counts.has(id)
  }

  add(id: string, by: number) {
    const count = (this.#counts.get(id) ?? 0) + by
    if (count > 0) this.#counts.set(id, count)
    else this.#counts.delete(id)
    this.#changed.add(id)
  }

  /** The ids whose counts were touched since the last call. */
  takeChanged() {
    const ids = [...this.#changed]
    this.#changed.clear()
    return ids
  }
}
