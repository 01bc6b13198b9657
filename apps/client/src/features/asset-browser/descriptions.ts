import type { Asset, Model } from '@manyhands/protocol'
import type { SceneView } from '@manyhands/scene'
import { actsAs, type Editor } from '../../kernel/editor.ts'

/** By hash. What has been described once can be placed at once, and offline. */
const descriptions = new Map<string, Promise<Model>>()

export function describe({ room }: Editor, asset: Asset): Promise<Model> {
  const known = descriptions.get(asset.hash)
  if (known) return known
  const asked = room.models.describe(asset)
  descriptions.set(asset.hash, asked)
  asked.catch(() => descriptions.delete(asset.hash))
  return asked
}

export function assetIn(scene: SceneView, id: string): Asset {
  const asset = scene.value('assets', id)
  if (!asset) throw new Error('The scene no longer has that model.')
  return asset
}

/** One of a scene's models, as commands take it. */
export async function modelIn(editor: Editor, scene: SceneView, id: string): Promise<Model> {
  const asset = assetIn(scene, id)
  return { ...(await describe(editor, asset)), asset: id, name: asset.name, unit: asset.unit }
}

/** So that whatever is drawn can be placed offline. If this fails, placing asks again. */
export function describeWhatIsDrawn(editor: Editor) {
  let latest: Promise<unknown> = Promise.resolve()
  editor.models.onLoaded.add((asset) => {
    if (!actsAs(editor, 'editor')) return
    // One at a time, and after the downloads, which would otherwise wait behind these.
    latest = latest
      .then(() => editor.models.settled())
      .then(() => describe(editor, asset))
      .catch(() => {})
  })
}
