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
import { isAlive, type Scene } from '@manyhands/scene'
import type * as Y from 'yjs'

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

  /** `doc` must have no values yet. */
  constructor(scene: Scene, doc: Y.Doc) {
    this.#scene = scene
    this.doc = doc
    this.update(scene.childrenOf(null), scene.ids('assets'), scene.ids('componentTypes'))
  }

  /** The stored files that the present needs. */
  get hashes(): Set<string> {
    return new Set([...this.doc.getMap<Values['assets']>('assets').values()].map(({ hash }) => hash))
  }

  /** Follows a change to these entities, assets and component types, in one transaction. */
  update(entities: Iterable<EntityId>, assets: Iterable<string>, componentTypes: Iterable<string> = []) {
    this.doc.transact(() => {
      const queue = new Set(entities)
      for (const id of queue) {
        const isLiving = isAlive(this.#scene, id)
        // Deleting an entity, or bringing it back, changes no value of those inside it.
        if (isLiving !== this.#alive.has(id)) for (const child of this.#scene.childrenOf(id)) queue.add(child)
        if (isLiving) this.#alive.add(id)
        else this.#alive.delete(id)
        this.#copyEntity(id)
      }
      for (const id of this.#uses.root.takeChanged()) this.#copyEntity(id)
      for (const id of componentTypes) this.#copyType(id)
      this.#put('sceneComponents', SCENE_KEY, this.#scene.value('sceneComponents', SCENE_KEY))
      for (const id of [...assets, ...this.#uses.asset.takeChanged()]) {
        const asset = this.#scene.value('assets', id)
        this.#put('assets', id, asset?.kept || this.#uses.asset.has(id) ? asset : undefined)
      }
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
