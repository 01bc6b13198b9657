import type { Vec3 } from '@manyhands/gizmo-core'
import { type Content, type Entity, type EntityId, randomId } from '@manyhands/protocol'
import type { Clipboard } from '../clipboard.ts'
import type { Draft } from '../draft.ts'
import { assetHolding, assetOf, versionOf } from '../models/versions.ts'
import { REST_POSE } from '../space/pose.ts'

type Part = Extract<Content, { kind: 'part' }>
type File = Omit<Clipboard['models'][number], 'root'>

/** An entity to insert. `version` is the hash of the file that it was made from, where that has to be recorded. */
export type Pasted = Entity & { version?: string }

/** Sees to it that pasted models and parts have something to draw from, in whichever scene they land. */
export class PastedModels {
  readonly #draft: Draft
  readonly #isHome: boolean
  /** By the new id of each pasted root. Until they are inserted, parts name their roots by the old ones. */
  readonly #pasted = new Map<EntityId, File>()
  /** By the id of each root that is not pasted, and that this scene has. */
  readonly #present = new Map<EntityId, File>()
  /** By the old id of each root that is neither pasted nor in this scene. */
  readonly #absent = new Map<EntityId, File>()
  /** By absent root and parent: the new root that the parts in that parent belong to. */
  readonly #newRoots = new Map<string, Pasted>()
  readonly #assetsByHash = new Map<string, string>()

  constructor(draft: Draft, { scene, models }: Clipboard, copies: ReadonlyMap<EntityId, EntityId>) {
    this.#draft = draft
    this.#isHome = scene === draft.id
    for (const { root, ...file } of models) {
      const copy = copies.get(root)
      const isPresent = assetOf(draft, root) && (this.#isHome || versionOf(draft, root) === file.hash)
      if (copy) this.#pasted.set(copy, file)
      else (isPresent ? this.#present : this.#absent).set(root, file)
    }
  }

  /** What to insert for an entity: itself, after any new root that it needs. Parents must come first. */
  connect(entity: Entity): Pasted[] {
    const { id, content } = entity
    if (content.kind === 'part') return this.#connectPart(entity, content)
    const file = content.kind === 'model' && this.#pasted.get(id)
    return [file ? { ...entity, ...this.#rootOf(file, content.asset) } : entity]
  }

  #connectPart(entity: Entity, content: Part): Pasted[] {
    const file = this.#absent.get(content.model)
    if (!file) return [{ ...entity, version: this.#present.get(content.model)?.hash }]
    const { id, parent, position } = entity
    const known = this.#newRoots.get(`${content.model}/${parent}`)
    const root = known ?? { ...REST_POSE, id: randomId(), name: file.name, parent, position, ...this.#rootOf(file) }
    for (const holder of [parent, id]) this.#newRoots.set(`${content.model}/${holder}`, root)

    const inside = root.parent === parent && { parent: root.id, position: minus(position, root.position) }
    const part = { ...entity, ...inside, content: { ...content, model: root.id } }
    return known ? [part] : [root, part]
  }

  /**
   * In the scene that it was copied from, it is of the same model, even if that has been replaced since.
   * Elsewhere, a file that the scene already has stays one asset.
   */
  #rootOf(file: File, original?: string): Pick<Pasted, 'content' | 'version'> {
    const draft = this.#draft
    const isStillHere = this.#isHome && original !== undefined && draft.value('assets', original)
    const asset = isStillHere
      ? original
      : (this.#assetsByHash.get(file.hash) ?? assetHolding(draft, file) ?? randomId())
    if (!draft.value('assets', asset)) draft.set('assets', asset, file)
    if (!isStillHere) this.#assetsByHash.set(file.hash, asset)
    return { content: { kind: 'model', asset }, version: file.hash }
  }
}

const minus = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
