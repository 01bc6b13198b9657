import { type Checkpoint, fail } from '@manyhands/protocol'
import { Eye, LoaderCircle } from 'lucide-react'
import { useStore } from 'zustand'
import { ActionButton } from '../../kernel/command-controls.tsx'
import type { Editor } from '../../kernel/editor.ts'
import { select } from '../../kernel/selection.ts'
import { clearOfToasts } from '../../ui/toaster.tsx'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { momentOfCheckpoint } from './moments.ts'
import { historyState } from './state.ts'

const PREVIEWING = fail('read-only', 'The scene cannot be changed during a preview. Leave it, and try again.')

/** While a preview is on, the world shows whichever checkpoint is open. The room goes on syncing behind it. */
export function installPreview(editor: Editor) {
  const { room, state, world } = editor
  let wanted: Checkpoint | undefined

  async function begin(checkpoint: Checkpoint) {
    select(editor, [])
    historyState.setState({ preview: 'loading', ghosts: undefined })
    try {
      const scene = await room.review.sceneAt(checkpoint.id)
      if (checkpoint !== wanted) return
      world.show(scene)

      historyState.setState({ preview: 'shown' })
    } catch (error) {
      if (checkpoint !== wanted) return
      toast({ tone: 'problem', text: `The checkpoint cannot be shown. ${messageOf(error)}` })
      historyState.setState({ preview: 'off' })
    }
  }

  function end() {
    world.show(room.scene)

    historyState.setState({ preview: 'off' })
  }

  historyState.subscribe(() => {
    const { preview, checkpoint } = historyState.getState()
    const next = preview === 'off' ? undefined : checkpoint
    if (next === wanted) return
    wanted = next
    state.setState({ readOnly: next && PREVIEWING })
    if (next) begin(next)
    else end()
  })
}

export function PreviewBanner() {
  const checkpoint = useStore(historyState, (state) => state.checkpoint)
  const preview = useStore(historyState, (state) => state.preview)
  if (preview === 'off' || !checkpoint) return null
  return (
    <section className="floating review-bar" ref={clearOfToasts} aria-label="Preview">
      <div className="row" role="status">
        {preview === 'loading' ? <LoaderCircle className="spinning" /> : <Eye color="var(--warning)" />}
        <div className="item-summary">
          <b className="truncated">
            {preview === 'loading' ? 'Loading' : 'Previewing'} {momentOfCheckpoint(checkpoint).title}
          </b>
          <span className="byline">Only you see this. Editing is off.</span>
        </div>
      </div>
      <div className="item-actions">
        <ActionButton id="checkpoint.restore">Restore…</ActionButton>
        <ActionButton id="checkpoint.leave">Back to now</ActionButton>
      </div>
    </section>
  )
}

export function PreviewNote() {
  if (useStore(historyState, ({ preview }) => preview === 'off')) return null
  return (
    <p className="inspector-note row">
      <Eye />
      <span className="grow">These are the present values, not the checkpoint’s.</span>
    </p>
  )
}
