import type { Vec3 } from '@manyhands/gizmo-core'
import { type Asset, UNITS } from '@manyhands/protocol'
import { assetOf, isAlive, modelRootOf, placeModel, placementsOf, type SceneView } from '@manyhands/scene'
import { Copyright, RefreshCw } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import type { PlaceableKind } from '../../kernel/placeables.ts'
import { showDialog } from '../../ui/form-dialog.tsx'
import { CreditsDialog, creditLine } from './credits.tsx'
import { describe, describeWhatIsDrawn } from './descriptions.ts'
import { replaceFromFiles } from './replacing.ts'

const livingPlacementsOf = (scene: SceneView, id: string) =>
  placementsOf(scene, id).filter((root) => isAlive(scene, root))

function assetIn(scene: SceneView, id: string): Asset {
  const asset = scene.value('assets', id)
  if (!asset) throw new Error('The scene no longer has that model.')
  return asset
}

/** If nobody has named its unit, a copy that was scaled to centimetres, say, tells it. */
function metresPerUnit(scene: SceneView, id: string): number {
  const { unit } = assetIn(scene, id)
  if (unit) return UNITS[unit]
  const scales = livingPlacementsOf(scene, id).flatMap((root) => scene.value('placements', root)?.scale[1] ?? [])
  const isUsed = (metres: number) => scales.some((scale) => Math.abs(scale / metres - 1) < 1e-6)
  return Object.values(UNITS).find(isUsed) ?? 1
}

export function modelKind(editor: Editor): PlaceableKind {
  describeWhatIsDrawn(editor)
  return {
    map: 'assets',
    order: 100,
    placementsOf: livingPlacementsOf,
    versionOf: (scene, id) => scene.value('assets', id)?.hash ?? '',
    creditOf: async (scene, id) => creditLine((await describe(editor, assetIn(scene, id))).credits),

    placedAt(scene, entity) {
      const [root, id] = [modelRootOf(scene, entity), assetOf(scene, entity)?.asset]
      return root && id && isAlive(scene, root) ? { root, id } : undefined
    },

    async load(scene, id) {
      const [asset, metres] = [assetIn(scene, id), metresPerUnit(scene, id)]
      const model = { ...(await describe(editor, asset)), asset: id, name: asset.name }
      const inMetres = ([x, y, z]: Vec3): Vec3 => [x * metres, y * metres, z * metres]
      return {
        bounds: model.bounds && { min: inMetres(model.bounds.min), max: inMetres(model.bounds.max) },
        place: ({ scale = [1, 1, 1], ...options }) => placeModel(model, { ...options, scale: inMetres(scale) }),
      }
    },

    async picture(scene, id) {
      const { value: file, release } = editor.models.lease(assetIn(scene, id))
      const outcome = await file.outcome()
      if (outcome.phase === 'loaded') return { object: outcome.template.original, release }
      release()
      throw new Error(outcome.reason)
    },

    actions: [
      {
        id: 'replace',
        title: 'Replace with a new version…',
        icon: RefreshCw,
        isAllowed: ({ borrowed }) => canEdit(editor) && !borrowed,
        run: ({ id }) => replaceFromFiles(editor, { ...assetIn(editor.room.scene, id), id }),
      },
      {
        id: 'credits',
        title: 'Credits…',
        icon: Copyright,
        isAllowed: () => true,
        run: (item) => showDialog(<CreditsDialog asset={assetIn(editor.placeables.sceneWith(item), item.id)} />),
      },
    ],
  }
}
