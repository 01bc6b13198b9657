import { type EntityId, type Failure, fail } from '@manyhands/protocol'
import { describe, lineage } from '@manyhands/scene'
import type { Editor } from '../editor/editor.ts'
import { toast } from '../ui/toasts.ts'
import { selectedRoots } from './selection.ts'

/** The entity itself or the ancestor that is pinned, if any is. */
const pinnerOf = ({ room: { scene } }: Editor, id: EntityId) =>
  lineage(scene, id).find((each) => scene.value('pinned', each))

export const isPinned = (editor: Editor, id: EntityId) => pinnerOf(editor, id) !== undefined

export function whyPinned(editor: Editor, id: EntityId): Failure | undefined {
  const pinner = pinnerOf(editor, id)
  return pinner === undefined ? undefined : fail('locked', `${describe(editor.room.scene, pinner)} is pinned in place.`)
}

export const unpinnedRoots = (editor: Editor) => selectedRoots(editor).filter((id) => !isPinned(editor, id))

/** What a command may move or delete of the selection. It tells the user of what it leaves out. */
export function movableRoots(editor: Editor): EntityId[] {
  const pinned = selectedRoots(editor).find((id) => isPinned(editor, id))
  const reason = pinned === undefined ? undefined : whyPinned(editor, pinned)
  if (reason) toast({ tone: 'info', text: reason.message })
  return unpinnedRoots(editor)
}
