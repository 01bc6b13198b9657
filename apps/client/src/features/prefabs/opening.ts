import type { EntityId } from '@manyhands/protocol'
import { lineage } from '@manyhands/scene'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { report } from '../../kernel/edits.ts'
import { isInReach, select } from '../../kernel/selection.ts'
import { see } from '../../kernel/sight.ts'

export function openPrefab(editor: Editor, instance: EntityId) {
  const { room, state } = editor
  select(
    editor,
    [...state.getState().selection].filter((id) => lineage(room.scene, id).indexOf(instance) > 0),
  )
  if (report(room.openPrefab(instance))) see(editor, { focus: new Set([instance]) })
}

export function closePrefab(editor: Editor) {
  editor.room.closePrefab()
  see(editor, { focus: undefined })
}

/** The prefab closes when its instance goes, when editing ends, and when something outside it is selected. */
export function keepFocusOnOpened(editor: Editor) {
  editor.changes.subscribeSettled(['state', 'scene', 'status'], () => {
    const [{ openedPrefab }, { sight, selection }] = [editor.room, editor.state.getState()]
    if (!sight.focus) return
    const staysOpen = openedPrefab && canEdit(editor) && [...selection].every((id) => isInReach(editor, id))
    if (!staysOpen) closePrefab(editor)
  })
}
