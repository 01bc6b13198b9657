import type { EntityId } from '@manyhands/protocol'
import { bringBack } from '@manyhands/scene'
import type { Editor } from '../../editor/editor.ts'
import { runEdit } from '../../editor/edits.ts'
import { select } from '../../selection/selection.ts'
import { report, toast } from '../../ui/toasts.ts'
import { reveal } from '../../viewport/framing.ts'
import { sendEdits } from '../access.ts'

export function bringBackAndShow(editor: Editor, id: EntityId) {
  if (!report(runEdit(editor, bringBack(id)))) return
  select(editor, [id])
  reveal(editor, [id])
}

export async function bringBackLatest(editor: Editor) {
  await sendEdits(editor)
  const [latest] = (await editor.room.review.trash({ limit: 1 })).trash
  if (latest) bringBackAndShow(editor, latest.id)
  else toast({ tone: 'info', text: 'The trash is empty.' })
}
