import type { EntityId } from '@manyhands/protocol'
import type { Editor } from '../../kernel/editor.ts'
import { reveal } from '../../kernel/framing.ts'
import { select } from '../../kernel/selection.ts'

/** Selects what has just been placed and brings it into view, once it has loaded, unless a gesture is under way. */
export async function showPlaced(editor: Editor, ids: readonly EntityId[]) {
  // Updating the world starts loading the models.
  editor.world.catchUp()
  await editor.models.settled()
  const alive = ids.filter((id) => editor.room.scene.get(id))
  if (alive.length === 0 || !editor.tools.isIdle) return
  select(editor, alive)
  reveal(editor, alive)
}
