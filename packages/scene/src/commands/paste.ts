import type { Vec3 } from '@manyhands/gizmo-core'
import { IDENTITY } from '@manyhands/gizmo-core/math'
import { type Asset, type Content, type Entity, type EntityId, randomId } from '@manyhands/protocol'
import { type Clipboard, readClipboard } from '../clipboard.ts'
import type { Draft } from '../draft.ts'
import { type Command, notFound } from '../plan.ts'
import { isAlive } from '../tree.ts'
import { insert } from './add.ts'
import { numberingOf, repointed } from './copies.ts'
import { assetOf } from './copy.ts'
import { flatParent, intoSpaceOf, restated } from './placing.ts'
import { REST_POSE } from './pose.ts'

export interface PasteOptions {
  /** The top of the scene by default. */
  parent?: EntityId | null
}

/** Adds copied entities where they stood in the world, or the nearest without shear. Gives the top-most of them. */
export const paste = (text: string, { parent = null }: PasteOptions = {}): Command => ({
  label: 'Paste',
  apply(draft) {
    const read = readClipboard(text)
    if (!read.ok) return read
    if (parent !== null && !isAlive(draft, parent)) return notFound(parent)
    const intoParent = intoSpaceOf(draft, parent)
    if (!intoParent) return flatParent()

    const { entities, models } = read.clipboard
    const copies = new Map(entities.map(({ id }) => [id, randomId()]))
    const arrivals = entities.map(({ parentWorld = IDENTITY, ...entity }) => ({
      ...entity,
      ...(entity.parent === null && restated(entity, parentWorld, intoParent)),
      id: copies.get(entity.id) ?? entity.id,
      parent: copies.get(entity.parent ?? '') ?? parent,
      content: repointed(entity.content, copies),
    }))

    const numbering = numberingOf(draft, draft.childrenOf(parent))
    const tops = []
    for (const entity of withModels(draft, arrivals, models, copies)) {
      const isTop = entity.parent === parent
      insert(draft, { ...entity, name: isTop ? numbering.claim(entity.name) : entity.name }, entity.id)
      if (isTop) tops.push(entity.id)
    }
    return { ok: true, ids: tops }
  },
})

/**
 * Points model roots at this scene's assets, adding those that it lacks. A part draws from its model root, so parts
 * whose root is neither pasted nor here already are put inside a new one.
 */
function* withModels(
  draft: Draft,
  entities: readonly Entity[],
  models: Clipboard['models'],
  copies: ReadonlyMap<EntityId, EntityId>,
): Generator<Entity> {
  const files = new Map(models.map(({ root, ...asset }) => [copies.get(root) ?? root, asset]))
  const absent = new Set(
    models.filter(({ root, hash }) => !copies.has(root) && assetOf(draft, root)?.hash !== hash).map(({ root }) => root),
  )
  const modelOf = modelMaker(draft)
  /** By absent root and parent: the new root that parts there belong to. */
  const newRoots = new Map<string, Entity>()

  for (const entity of entities) {
    const { id, content, parent, position } = entity
    const file = files.get(content.kind === 'part' ? content.model : id)
    if (file && content.kind === 'model') yield { ...entity, content: modelOf(file) }
    else if (file && content.kind === 'part' && absent.has(content.model)) {
      let root = newRoots.get(`${content.model}/${parent}`)
      if (!root) {
        root = { ...REST_POSE, id: randomId(), name: file.name, content: modelOf(file), parent, position }
        yield root
      }
      newRoots.set(`${content.model}/${parent}`, root).set(`${content.model}/${id}`, root)
      const inside = root.parent === parent && { parent: root.id, position: minus(position, root.position) }
      yield { ...entity, ...inside, content: { ...content, model: root.id } }
    } else yield entity
  }
}

/** A file that the scene already has stays one asset. */
function modelMaker(draft: Draft): (file: Asset) => Content {
  const assets = new Map<string, string>()
  return (file) => {
    const asset = assets.get(file.hash) ?? draft.assetWithHash(file.hash) ?? randomId()
    if (!draft.value('assets', asset)) draft.set('assets', asset, file)
    assets.set(file.hash, asset)
    return { kind: 'model', asset }
  }
}

const minus = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
