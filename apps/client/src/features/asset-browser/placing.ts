import type { Vec3 } from '@manyhands/gizmo-core'
import { type Asset, type Model, UNITS } from '@manyhands/protocol'
import { placeModel } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { restingOn, showPlaced } from '../importing/resting.ts'
import type { AssetItem } from './asset-items.ts'

/** By hash. What has been described once can be placed at once, and offline. */
const descriptions = new Map<string, Promise<Model>>()

export function describe({ http, sceneId }: Editor, asset: Asset): Promise<Model> {
  const known = descriptions.get(asset.hash)
  if (known) return known
  const asked = http.describeAsset(sceneId, asset)
  descriptions.set(asset.hash, asked)
  asked.catch(() => descriptions.delete(asset.hash))
  return asked
}

/** A model that was read as centimetres, say, is placed so again. */
export function unitScaleOf({ room: { scene } }: Editor, { copies }: AssetItem): number {
  const scales = copies.flatMap((id) => scene.value('placements', id)?.scale[1] ?? [])
  const isUsed = (metres: number) => scales.some((scale) => Math.abs(scale / metres - 1) < 1e-6)
  return Object.values(UNITS).find(isUsed) ?? 1
}

export async function placeItem(editor: Editor, item: AssetItem, spot: Vec3) {
  try {
    const model = await describe(editor, item)
    const result = runEdit(
      editor,
      placeModel({ ...model, asset: item.id, name: item.name }, restingOn(spot, model, unitScaleOf(editor, item))),
    )
    if (report(result)) await showPlaced(editor, result.ids)
  } catch (error) {
    toast({ tone: 'problem', text: `“${item.name}” was not placed. ${messageOf(error)}` })
  }
}
