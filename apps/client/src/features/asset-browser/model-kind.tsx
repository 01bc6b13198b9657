import type { Vec3 } from '@manyhands/gizmo-core'
import { UNITS } from '@manyhands/protocol'
import { assetOf, isAlive, modelRootOf, placeModel, placementsOf, replaceModel, type SceneView } from '@manyhands/scene'
import { Blocks, Copyright, RefreshCw, Replace } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import type { PlaceableKind } from '../../kernel/placeables.ts'
import { showDialog } from '../../ui/form-dialog.tsx'
import { showModelDefaults } from '../components/sections.tsx'
import { changesBetween } from '../importing/replacing.ts'
import { CreditsDialog, creditLine } from './credits.tsx'
import { assetIn, describe, describeWhatIsDrawn, modelIn } from './descriptions.ts'
import { replaceFromFiles } from './replacing.ts'
import { canSwap, swapSelection } from './swapping.tsx'

const livingPlacementsOf = (scene: SceneView, id: string) =>
  placementsOf(scene, id).filter((root) => isAlive(scene, root))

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
      const [metres, model] = [metresPerUnit(scene, id), await modelIn(editor, scene, id)]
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

    async follow(before, after, id) {
      const [current, next] = await Promise.all([modelIn(editor, before, id), modelIn(editor, after, id)])
      if (current.hash === next.hash) return { commands: [], changes: [] }
      return { commands: [replaceModel(current, next)], changes: changesBetween({ current, next }) }
    },

    actions: [
      {
        id: 'swap',
        title: 'Swap the selection for this',
        icon: Replace,
        isAllowed: () => canSwap(editor),
        run: (item) => swapSelection(editor, item),
      },
      {
        id: 'replace',
        title: 'Replace with a new version…',
        icon: RefreshCw,
        isAllowed: ({ borrowed }) => canEdit(editor) && !borrowed,
        run: ({ id }) => replaceFromFiles(editor, { ...assetIn(editor.room.scene, id), id }),
      },
      {
        id: 'defaults',
        title: 'Default components…',
        icon: Blocks,
        isAllowed: ({ borrowed }) => !borrowed,
        run: ({ id }) => showModelDefaults(id),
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
