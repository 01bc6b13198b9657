import type { Asset } from '@manyhands/protocol'
import type { Editor } from '../../kernel/editor.ts'
import { toast } from '../../ui/toasts.ts'
import { pickFiles } from '../importing/files.ts'
import { replaceModels } from '../importing/replacing.ts'
import { upload } from '../importing/upload.tsx'
import { describe } from './descriptions.ts'

/** Asks for a new version of a model, puts it in at every placement, and says what that changed. */
export async function replaceFromFiles(editor: Editor, asset: Asset & { id: string }) {
  const { http, sceneId } = editor
  const files = await pickFiles('files')
  const versions = await upload(files, async (chosen, transfer) => {
    const [current, next] = await Promise.all([
      describe(editor, asset),
      http.uploadModelFiles(sceneId, chosen, transfer),
    ])
    return { current, next, notes: next.notes }
  })
  if (!versions) return
  const { current, next, notes } = versions
  if (current.hash === next.hash) return void toast({ tone: 'info', text: `“${asset.name}” is that file already.` })

  replaceModels(editor, [{ current: { ...current, name: asset.name, asset: asset.id, unit: asset.unit }, next }], notes)
}
