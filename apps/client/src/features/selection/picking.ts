import type { EntityId } from '@manyhands/protocol'
import { lineage } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { isPinned } from '../../kernel/pins.ts'
import { atDepthOf, isInReach, levelsOf, select, selectByClick } from '../../kernel/selection.ts'
import { pick, toThreeRay } from '../../render/world/raycast.ts'

/** The entity under the pointer itself, not its group. Icons are drawn over everything, so they come first. */
export function entityAt(editor: Editor, event: MouseEvent): EntityId | undefined {
  const { viewport, world } = editor
  const pixel = viewport.pixelOf(event)
  const marked = editor.pickers.all.map((picker) => picker.entityAt(pixel)).find(Boolean)
  const id = marked ?? pick(world, toThreeRay(viewport.rayAt(event)))?.id
  return id !== undefined && isInReach(editor, id) ? id : undefined
}

const selectableOf = (editor: Editor, id: EntityId) => atDepthOf(editor, editor.state.getState().selection)(id)

/** A click on something pinned counts as a click on nothing, so that a pinned floor is never selected by accident. */
export function selectAt(editor: Editor, event: MouseEvent) {
  const id = entityAt(editor, event)
  const selectable = id === undefined ? undefined : selectableOf(editor, id)
  selectByClick(editor, selectable !== undefined && isPinned(editor, selectable) ? undefined : selectable, event)
}

/** Goes one level into the selected group or model that is under the pointer. */
export function selectDeeperAt(editor: Editor, event: MouseEvent) {
  const id = entityAt(editor, event)
  const levels = id === undefined ? [] : levelsOf(editor.room.scene, id)
  const selected = levels.findLastIndex((level) => editor.state.getState().selection.has(level))
  const deeper = selected < 0 ? undefined : levels[selected + 1]
  if (deeper !== undefined && !isPinned(editor, deeper)) select(editor, [deeper])
}

/** A menu is about what is under the pointer, be it pinned, or about the whole selection if that is part of it. */
export function selectForMenu(editor: Editor, event: MouseEvent) {
  const id = entityAt(editor, event)
  const { selection } = editor.state.getState()
  if (id === undefined || lineage(editor.room.scene, id).some((each) => selection.has(each))) return
  select(editor, [selectableOf(editor, id)])
}
