import { fail, type Result } from '@manyhands/protocol'
import type { Command } from '@manyhands/scene'
import { canEdit, type Editor } from './editor.ts'

const PREVIEWING = fail('read-only', 'The scene cannot be changed during a preview. Leave it, and try again.')

/**
 * Every edit goes through here, since what was allowed when it was asked for may not be after an upload, or when a
 * toast is answered.
 */
export function attemptEdit(editor: Editor, edit: () => Result): Result {
  // The room itself refuses a viewer and a closed connection, and says which it is.
  return !canEdit(editor) && editor.state.getState().isPreviewing ? PREVIEWING : edit()
}

export const runEdit = (editor: Editor, commands: Command | readonly Command[]) =>
  attemptEdit(editor, () => editor.room.run(commands))
