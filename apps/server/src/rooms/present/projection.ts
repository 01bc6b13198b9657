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
  #progress: 'behind' | 'midway' | 'done' = 'behind'

  /** `doc` must have no values yet. It gets them as `advance` is called. */
  constructor(scene: Scene, doc: Y.Doc) {
    this.#scene = scene
    this.doc = doc
    addAll(this.#behind.entities, scene.allChildrenOf(null))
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
    const { entities, subtrees, assets, types } = this.#behind
    this.doc.transact(() => {
      let left = most
      for (const id of entities) {
        if (left-- === 0) break
        entities.delete(id)
        const isLiving = isAlive(this.#scene, id)
        const isDeep = subtrees.delete(id)
        // Deleting an entity, or bringing it back, changes no value of those inside it.
        if (isDeep || isLiving !== this.#alive.has(id)) addAll(entities, this.#scene.allChildrenOf(id))
        if (isDeep) addAll(subtrees, this.#scene.allChildrenOf(id))
        if (isLiving) this.#alive.add(id)
        else this.#alive.delete(id)
        this.#copyEntity(id)
      }
      for (const id of this.#uses.root.takeChanged()) this.#copyEntity(id)
      this.#progress = entities.size > 0 ? 'midway' : 'done'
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

  #copyEntity(id: EntityId) {
    const isLiving = this.#alive.has(id)
    const standIn = isLiving ? undefined : this.#standInFor(id)
    this.#count(id, -1)
    for (const map of ENTITY_MAPS) {
      // `trashed: false` would say that it had once been deleted.
      this.#put(map, id, isLiving && map !== 'trashed' ? this.#scene.value(map, id) : standIn?.[map])
    }
    this.#count(id, 1)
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
    const contents = this.#scene.value('contents', id)
    if (contents?.kind !== 'model' || !this.#uses.root.has(id)) return undefined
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
