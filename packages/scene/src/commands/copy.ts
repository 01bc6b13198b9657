import { type Entity, type EntityId, type Failure, stringifyExact } from '@manyhands/protocol'
import { CLIPBOARD_FORMAT, CLIPBOARD_VERSION, type Clipboard, type CopiedEntity } from '../clipboard.ts'
import { typesUsedBy } from '../components/travel.ts'
import { entityOf } from '../entity.ts'
import { assetOf, modelRootOf, versionOf } from '../models/versions.ts'
import { worldMatrices } from '../space/world-matrices.ts'
import { type Readable, topMost } from '../tree.ts'
import { inSceneOrder, subtrees, type Walkable } from '../walk.ts'
import { checkSelection, type Selection } from './selection.ts'

/** `ids` are the top-most of those copied. */
export type Copied = { ok: true; ids: EntityId[]; text: string } | Failure

/** Writes entities, with all that is inside them, as text for `paste`. It changes nothing, so it is no command. */
export function copy(scene: Walkable, selection: Selection, sceneId: string): Copied {
  const checked = checkSelection(scene, selection)
  if (!checked.ok) return checked
  const tops = new Set(inSceneOrder(scene, topMost(scene, checked.ids)))
  const worldOf = worldMatrices(scene)
  const entities = subtrees(scene, [...tops])
    .flatMap((id) => entityOf(scene, id) ?? [])
    .map((entity): CopiedEntity => {
      const leavesParent = entity.parent !== null && tops.has(entity.id)
      return leavesParent ? { ...entity, parent: null, parentWorld: worldOf(entity.parent) } : entity
    })

  const models = modelsOf(scene, entities)
  const clipboard: Clipboard = {
    format: CLIPBOARD_FORMAT,
    version: CLIPBOARD_VERSION,
    scene: sceneId,
    entities,
    models,
    ...typesOf(scene, [...entities, ...models]),
  }
  return { ok: true, ids: [...tops], text: stringifyExact(clipboard) }
}

function modelsOf(scene: Readable, entities: readonly Entity[]): Clipboard['models'] {
  const roots = new Set(entities.flatMap(({ id }) => modelRootOf(scene, id) ?? []))
  return [...roots].flatMap((root) => {
    const asset = scene.value('assets', assetOf(scene, root)?.asset ?? '')
    if (!asset) return []
    const { kept: _, removed: __, ...file } = asset
    return { root, ...file, hash: versionOf(scene, root) ?? asset.hash }
  })
}

function typesOf(scene: Readable, holders: readonly { components?: object }[]): Partial<Clipboard> {
  const componentTypes = typesUsedBy(scene, holders)
  if (Object.keys(componentTypes).length === 0) return {}
  const markers = Object.values(componentTypes).flatMap(({ model = '' }) => {
    const asset = scene.value('assets', model)
    return asset ? [[model, { ...asset, components: undefined }]] : []
  })
  return { componentTypes, markers: Object.fromEntries(markers) }
}
