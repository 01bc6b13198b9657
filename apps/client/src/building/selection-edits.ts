import type { EntityId } from '@manyhands/protocol'
import type { Command } from '@manyhands/scene'
import { canEdit, type Editor } from '../editor/editor.ts'
import { runEdit } from '../editor/edits.ts'
import { movableRoots } from '../selection/pins.ts'
import { report } from '../ui/toasts.ts'

export const canEditSelection = (editor: Editor, atLeast = 1) =>
  canEdit(editor) && editor.state.getState().selection.size >= atLeast

/** Runs an edit on what is selected and not pinned. Gives the ids that it gives, if it was made. */
export function editMovable(editor: Editor, edit: (ids: EntityId[]) => Command | Command[]) {
  const ids = movableRoots(editor)
  const result = ids.length > 0 ? runEdit(editor, edit(ids)) : undefined
  return result && report(result) ? result.ids : undefined
}
