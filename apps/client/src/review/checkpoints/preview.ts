import type { Checkpoint } from '@manyhands/protocol'
import type { Editor } from '../../editor/editor.ts'
import { select } from '../../selection/selection.ts'
import { messageOf, toast } from '../../ui/toasts.ts'
import { review } from '../state.ts'

/** While a preview is on, the world shows whichever checkpoint is open. The room goes on syncing behind it. */
export function installPreview(editor: Editor) {
  const { room, state, world } = editor
  let wanted: Checkpoint | undefined

  async function begin(checkpoint: Checkpoint) {
    select(editor, [])
    review.setState({ preview: 'loading', ghosts: undefined, draft: undefined })
    try {
      const scene = await room.review.sceneAt(checkpoint.id)
      if (checkpoint !== wanted) return
      world.show(scene)
      state.setState({ previewed: scene })
      review.setState({ preview: 'shown' })
    } catch (error) {
      if (checkpoint !== wanted) return
      toast({ tone: 'problem', text: `The checkpoint cannot be shown. ${messageOf(error)}` })
      review.setState({ preview: 'off' })
    }
  }

  function end() {
    world.show(room.scene)
    state.setState({ previewed: undefined })
    review.setState({ preview: 'off' })
  }

  review.subscribe(() => {
    const { preview, checkpoint } = review.getState()
    const next = preview === 'off' ? undefined : checkpoint
    if (next === wanted) return
    wanted = next
    state.setState({ isPreviewing: next !== undefined })
    if (next) begin(next)
    else end()
  })
}
