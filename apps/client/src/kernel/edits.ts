import type { EntityId, Result, Success } from '@manyhands/protocol'
import { type Command, update } from '@manyhands/scene'
import type { Preview } from '@manyhands/sdk/internal'
import { toast } from '../ui/toasts.ts'
import { canEdit, type Editor } from './editor.ts'
import { movableRoots } from './pins.ts'

/** Every edit goes through here. Editing may have been turned off since the edit was asked for, as during an upload. */
export function attemptEdit(editor: Editor, edit: () => Result): Result {
  // The room itself refuses a viewer and a closed connection, and says which it is.
  return editor.state.getState().readOnly ?? edit()
}

export const runEdit = (editor: Editor, commands: Command | readonly Command[]) =>
  attemptEdit(editor, () => editor.room.run(commands))

/** For a gesture that is no gizmo drag: everyone sees it as it goes, and it ends as one edit or as none. */
export function previewEdit(editor: Editor): Preview {
  const { show, commit, cancel } = editor.room.preview()
  return {
    show: (commands, options) => attemptEdit(editor, () => show(commands, options)),
    commit() {
      const result = attemptEdit(editor, commit)
      cancel()
      return result
    },
    cancel,
  }
}

export const canEditSelection = (editor: Editor, atLeast = 1) =>
  canEdit(editor) && editor.state.getState().selection.size >= atLeast

/** Runs an edit on what is selected and not pinned. Gives the ids that it gives, if it was made. */
export function editMovable(editor: Editor, edit: (ids: EntityId[]) => Command | Command[]) {
  const ids = movableRoots(editor)
  const result = ids.length > 0 ? runEdit(editor, edit(ids)) : undefined
  return result && report(result) ? result.ids : undefined
}

/** The server can only act on the edits that it has, so mine go first. */
export async function sendEdits({ room }: Editor) {
  const isOffline = room.status === 'offline'
  let stopListening = () => {}
  const dropped = new Promise<'offline'>((resolve) => {
    stopListening = room.on('status', (status) => status === 'offline' && resolve(status))
  })
  const outcome = await Promise.race([isOffline ? 'offline' : room.saved(), dropped]).finally(stopListening)
  if (outcome === 'offline') throw new Error('You are offline. Try again once the connection is back.')
}

/** Tells the user why something was not done. Says whether it was. */
export function report(result: Result): result is Success {
  if (!result.ok) toast({ tone: 'problem', text: result.message })
  return result.ok
}

/** Why something was not done, for a field to show. */
export const reasonOf = (result: Result) => (result.ok ? undefined : result.message)

export type Flag = 'hidden' | 'pinned'

export const setFlag = (editor: Editor, ids: readonly EntityId[], flag: Flag, isSet: boolean) =>
  report(
    runEdit(
      editor,
      ids.map((id) => update(id, { [flag]: isSet })),
    ),
  )
