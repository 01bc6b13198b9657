import type { Vec3 } from '@manyhands/gizmo-core'
import { LIMITS } from '@manyhands/protocol'
import { placeModel } from '@manyhands/scene'
import { FileUp } from 'lucide-react'
import { spotInView } from '../building/spot.ts'
import { canEdit, type Editor } from '../editor/editor.ts'
import { select } from '../selection/selection.ts'
import { messageOf, report, toast } from '../ui/toasts.ts'
import { reveal } from '../viewport/framing.ts'

export function installImporting(editor: Editor) {
  const picker = Object.assign(document.createElement('input'), { type: 'file', accept: '.glb', multiple: true })
  picker.addEventListener('change', () => {
    importFiles(editor, [...(picker.files ?? [])], spotInView(editor))
    picker.value = ''
  })
  editor.commands.add({
    id: 'import.model',
    title: 'Model from a .glb file…',
    icon: FileUp,
    isEnabled: () => canEdit(editor),
    run: () => picker.click(),
  })
}

/** Places each file with its origin at `position`, then selects and shows those that were models. */
export async function importFiles(editor: Editor, files: readonly File[], position: Vec3) {
  const placed = []
  for (const file of files) placed.push(...(await importFile(editor, file, position)))
  if (placed.length === 0 || editor.state.getState().tool !== 'idle') return
  select(editor, placed)
  reveal(editor, placed)
}

async function importFile({ http, sceneId, room, world, models }: Editor, file: File, position: Vec3) {
  const dismiss = toast({ tone: 'busy', text: `Adding “${file.name}”…` })
  try {
    if (file.size > LIMITS.modelBytes) throw new Error(`“${file.name}” is over ${LIMITS.modelBytes / 2 ** 20} MB.`)
    const model = await http.uploadModel(sceneId, file.name, file)
    const result = room.run(placeModel(model, { position }))
    if (!report(result)) return []
    if (model.notes.length > 0) toast({ tone: 'info', text: `“${file.name}” was added.`, details: model.notes })
    // Catching up is what asks for the model.
    world.catchUp()
    await models.settled()
    return result.ids
  } catch (error) {
    toast({ tone: 'problem', text: messageOf(error), details: ['Nothing was added.'] })
    return []
  } finally {
    dismiss()
  }
}
