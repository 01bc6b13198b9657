import type { Vec3 } from '@manyhands/gizmo-core'
import { type Asset, type Content, type Entity, type EntityId, randomId } from '@manyhands/protocol'
import type { Clipboard } from '../clipboard.ts'
import type { Draft } from '../draft.ts'
import { assetOf } from './copy.ts'
import { REST_POSE } from './pose.ts'

type Part = Extract<Content, { kind: 'part' }>

/** Sees to it that pasted models and parts have something to draw from, in whichever scene they land. */
export class PastedModels {
  readonly #draft: Draft
  /** By the new id of each pasted root. */
  readonly #pasted = new Map<EntityId, Asset>()
  /** By the old id of each root that is neither pasted nor in this scene. */
  readonly #absent = new Map<EntityId, Asset>()
  /** By absent root and parent: the new root that the parts in that parent belong to. */
  readonly #standIns = new Map<string, Entity>()
  readonly #assetsByHash = new Map<string, string>()

  constructor(draft: Draft, models: Clipboard['models'], copies: ReadonlyMap<EntityId, EntityId>) {
    this.#draft = draft
    for (const { root, ...file } of models) {
      const copy = copies.get(root)
      if (copy) this.#pasted.set(copy, file)
      else if (assetOf(draft, root)?.hash !== file.hash) this.#absent.set(root, file)
    }
  }

  /** What to insert for an entity: itself, after any new root that it needs. Parents must come first. */
  connect(entity: Entity): Entity[] {
    const { id, content } = entity
    if (content.kind === 'part') return this.#connectPart(entity, content)
    const file = content.kind === 'model' && this.#pasted.get(id)
    return [file ? { ...entity, content: this.#modelOf(file) } : entity]
  }

  #connectPart(entity: Entity, content: Part): Entity[] {
    const file = this.#absent.get(content.model)
    if (!file) return [entity]
    const { id, parent, position } = entity
    const known = this.#standIns.get(`${content.model}/${parent}`)
    const root = known ?? {
      ...REST_POSE,
      id: randomId(),
      name: file.name,
      content: this.#modelOf(file),
      parent,
      position,
    }
    for (const holder of [parent, id]) this.#standIns.set(`${content.model}/${holder}`, root)

    const inside = root.parent === parent && { parent: root.id, position: minus(position, root.position) }
    const part = { ...entity, ...inside, content: { ...content, model: root.id } }
    return known ? [part] : [root, part]
  }

  /** A file that the scene already has stays one asset. */
  #modelOf(file: Asset): Content {
    const asset = this.#assetsByHash.get(file.hash) ?? this.#draft.assetWithHash(file.hash) ?? randomId()
    if (!this.#draft.value('assets', asset)) this.#draft.set('assets', asset, file)
    this.#assetsByHash.set(file.hash, asset)
    return { kind: 'model', asset }
  }
}

const minus = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
