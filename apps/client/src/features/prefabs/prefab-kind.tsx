import { perAxis } from '@manyhands/gizmo-core/math'
import {
  assetsOfPrefabs,
  boundsOfPrefab,
  carriedPrefabs,
  defaultScaleOf,
  digestOfJson,
  instanceRootOf,
  linkOf,
  placePrefab,
  type SceneView,
} from '@manyhands/scene'
import { Boxes, Pencil, Replace } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { frame } from '../../kernel/framing.ts'
import type { PlaceableKind } from '../../kernel/placeables.ts'
import { describe } from '../asset-browser/descriptions.ts'
import { canSwap, swapSelection } from '../asset-browser/swapping.tsx'
import { everyInstanceOf } from './instances.ts'
import { openPrefab } from './opening.ts'
import { pictureOf } from './picture.ts'

const assetsIn = (scene: SceneView, id: string) =>
  [...new Set(assetsOfPrefabs(carriedPrefabs(scene, [id])))].flatMap((asset) => scene.value('assets', asset) ?? [])

export const prefabKind = (editor: Editor): PlaceableKind => ({
  map: 'prefabs',
  order: 50,
  icon: Boxes,
  placementsOf: everyInstanceOf,
  versionOf: (scene, id) =>
    String(
      digestOfJson(
        carriedPrefabs(scene, [id]).prefabParts,
        assetsIn(scene, id).map(({ hash }) => hash),
      ),
    ),
  picture: (scene, id) => pictureOf(editor, scene, id),

  /** In the open prefab, tools work on what it is made of. */
  placedAt(scene, entity) {
    const root = instanceRootOf(scene, entity)
    const id = root && linkOf(scene, root)?.prefab
    return root && id && root !== instanceRootOf(scene, editor.room.openedPrefab ?? '') ? { root, id } : undefined
  },

  async load(scene, id) {
    for (const model of await Promise.all(assetsIn(scene, id).map((asset) => describe(editor, asset))))
      scene.meshBounds.learn(model)
    const usual = defaultScaleOf(scene, id)
    return {
      bounds: boundsOfPrefab(scene, id),
      place: ({ scale = [1, 1, 1], ...options }) =>
        placePrefab(id, { ...options, scale: perAxis((axis) => scale[axis] * usual[axis]) }),
    }
  },

  actions: [
    {
      id: 'open',
      title: 'Edit in place',
      icon: Pencil,
      isAllowed: (item) => canEdit(editor) && editor.placeables.placementsOf(item).length > 0,
      run(item) {
        const [instance = ''] = editor.placeables.placementsOf(item)
        editor.placeables.choose([])
        frame(editor, [instance])
        openPrefab(editor, instance)
      },
    },
    {
      id: 'swap',
      title: 'Swap the selection for this',
      icon: Replace,
      isAllowed: () => canSwap(editor),
      run: (item) => swapSelection(editor, item),
    },
  ],
})
