import { type EntityId, type Failure, fail } from '@manyhands/protocol'
import { describe, isAlive, lineage } from '@manyhands/scene'
import { toast } from '../ui/toasts.ts'
import type { Editor } from './editor.ts'
import { selectedRoots } from './selection.ts'

/** The entity itself or the ancestor that is pinned, if any is. */
const pinnerOf = ({ room: { scene } }: Editor, id: EntityId) =>
  lineage(scene, id).find((each) => scene.value('pinned', each))

export const isPinned = (editor: Editor, id: EntityId) => pinnerOf(editor, id) !== undefined

const allPinned = ({ room: { scene } }: Editor) =>
  [...scene.ids('pinned')].filter((id) => scene.value('pinned', id) && isAlive(scene, id))

/** The pinned entities that keep these from being moved or deleted: among them, around them or inside them. */
export function pinsHolding(editor: Editor, ids: readonly EntityId[]): EntityId[] {
  const { scene } = editor.room
  const pinned = allPinned(editor)
  if (pinned.length === 0) return []
  const own = new Set(ids)
  const around = new Set(ids.flatMap((id) => lineage(scene, id)))
  return pinned.filter((pin) => around.has(pin) || lineage(scene, pin).some((each) => own.has(each)))
}

export function whyPinned(editor: Editor, id: EntityId): Failure | undefined {
  const pinner = pinnerOf(editor, id) ?? pinsHolding(editor, [id])[0]
  return pinner === undefined ? undefined : fail('locked', `${describe(editor.room.scene, pinner)} is pinned in place.`)
}

export function warnPinned(editor: Editor, id: EntityId) {
  const reason = whyPinned(editor, id)
  if (reason) toast({ tone: 'info', text: reason.message })
}

/** The selected roots that are not pinned, and have nothing pinned around or inside them. */
export function unpinnedRoots(editor: Editor) {
  const holdingPins = new Set(allPinned(editor).flatMap((id) => lineage(editor.room.scene, id)))
  return selectedRoots(editor).filter((id) => !holdingPins.has(id) && !isPinned(editor, id))
}

/** The selected roots that a pin keeps in place. */
export function pinnedRoots(editor: Editor) {
  const free = new Set(unpinnedRoots(editor))
  return selectedRoots(editor).filter((id) => !free.has(id))
}

/** What a command may move or delete of the selection. It tells the user of what it leaves out. */
export function movableRoots(editor: Editor): EntityId[] {
  const pinned = pinnedRoots(editor).at(-1)
  if (pinned !== undefined) warnPinned(editor, pinned)
  return unpinnedRoots(editor)
}
