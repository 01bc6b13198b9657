import type { Vec3 } from '@manyhands/gizmo-core'
import { restingOn } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import type { Placeable } from '../../kernel/placeables.ts'
import { numbered } from '../../kernel/tree-edits.ts'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { showPlaced } from '../importing/resting.ts'
import { remember } from './recent.ts'

export async function placeItem(editor: Editor, item: Placeable, spot: Vec3) {
  editor.placeables.choose([])
  try {
    const piece = await editor.placeables.load(item)
    const result = runEdit(editor, numbered(piece.place({ position: restingOn(spot, piece).position })))
    if (!report(result)) return
    remember(editor, [item])
    await showPlaced(editor, result.ids)
  } catch (error) {
    toast({ tone: 'problem', text: `“${item.name}” was not placed. ${messageOf(error)}` })
  }
}
