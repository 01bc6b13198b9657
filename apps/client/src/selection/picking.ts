import type { EntityId } from '@manyhands/protocol'
import { lineage } from '@manyhands/scene'
import type { Editor } from '../editor/editor.ts'
import { fixtureAt } from '../fixtures/fixture-at.ts'
import { raycast, toThreeRay } from '../world/raycast.ts'
import { atDepthOf, levelsOf } from './depth.ts'
import { isPinned } from './pins.ts'
import { select, selectByClick } from './selection.ts'

/** The very entity under the pointer. Icons are drawn over everything, so they come first. */
function entityAt(editor: Editor, event: MouseEvent): EntityId | undefined {
  const { viewport, world } = editor
  return fixtureAt(editor, viewport.pixelOf(event)) ?? raycast(world, toThreeRay(viewport.rayAt(event)))?.id
}

const propOf = ({ room, state }: Editor, id: EntityId) => atDepthOf(room.scene, state.getState().selection)(id)

/** A click on something pinned is a click on nothing, as befits a floor. */
export function selectAt(editor: Editor, event: MouseEvent) {
  const id = entityAt(editor, event)
  const prop = id === undefined ? undefined : propOf(editor, id)
  selectByClick(editor, prop !== undefined && isPinned(editor, prop) ? undefined : prop, event)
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
  select(editor, [propOf(editor, id)])
}
