import {
  type Entity,
  type EntityId,
  type Failure,
  type PrefabLink,
  type Prefabs,
  stringifyExact,
} from '@manyhands/protocol'
import { CLIPBOARD_FORMAT, CLIPBOARD_VERSION, type Clipboard, type CopiedEntity } from '../clipboard.ts'
import { typesUsedBy } from '../components/travel.ts'
import { entityOf } from '../entity.ts'
import { assetsOfPrefabs, carriedPrefabs } from '../library/carried-prefabs.ts'
import { assetOf, modelRootOf, versionOf } from '../models/versions.ts'
import { worldMatrices } from '../space/world-matrices.ts'
import { type Readable, topMost } from '../tree.ts'
import { inSceneOrder, type SceneView, subtrees } from '../walk.ts'
import { checkSelection, type Selection } from './selection.ts'

/** `ids` are the top-most of those copied. */
export type Copied = { ok: true; ids: EntityId[]; text: string } | Failure

/** Writes entities, with all that is inside them, as text for `paste`. It changes nothing, so it is no command. */
export function copy(scene: SceneView, selection: Selection, sceneId: string): Copied {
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
  // A member that is copied without its root needs its prefab only if it is of another prefab inside that.
  const nested = entities.flatMap(({ prefabLink }) => scene.value('prefabParts', prefabLink?.part ?? '') ?? [])
  const prefabs = carriedPrefabs(scene, [
    ...entities.flatMap(({ prefab }) => prefab ?? []),
    ...nested.flatMap(({ prefab, values }) => ((values.prefabLinks as PrefabLink | undefined)?.prefab ? prefab : [])),
  ])
  const clipboard: Clipboard = {
    format: CLIPBOARD_FORMAT,
    version: CLIPBOARD_VERSION,
    scene: sceneId,
    entities,
    models,
    ...resourcesOf(scene, [...entities, ...models], prefabs),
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

function resourcesOf(
  scene: Readable,
  holders: readonly { components?: object }[],
  prefabs: Prefabs,
): Partial<Clipboard> {
  const parts = Object.values(prefabs.prefabParts ?? {}).map(({ values }) => values)
  const componentTypes = typesUsedBy(scene, [...holders, ...parts])
  const drawn = [...Object.values(componentTypes).flatMap(({ model }) => model ?? []), ...assetsOfPrefabs(prefabs)]
  const markers = drawn.flatMap((id) => {
    const asset = scene.value('assets', id)
    return asset ? [[id, { ...asset, components: undefined }]] : []
  })
  if (Object.keys(componentTypes).length + markers.length === 0) return prefabs
  return { componentTypes, markers: Object.fromEntries(markers), ...prefabs }
}
