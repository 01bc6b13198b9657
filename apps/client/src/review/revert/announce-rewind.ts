import type { Conflict } from '@manyhands/protocol'
import type { Editor } from '../../editor/editor.ts'
import { toast } from '../../ui/toasts.ts'
import { review } from '../state.ts'

interface Outcome {
  /** The safety checkpoint, unless there was nothing to change. */
  checkpoint: string | null
  conflicts: Conflict[]
}

let dismissLast = () => {}

/** Says that a restore or a revert is done, and offers to take it back. */
export function announceRewind(editor: Editor, text: string, { checkpoint, conflicts }: Outcome) {
  if (!checkpoint) return void toast({ tone: 'info', text: 'There was nothing to change.' })

  dismissLast()
  const action = { label: 'Take back', run: () => proposeTakingBack(editor, checkpoint) }
  dismissLast = toast({ tone: 'info', text, details: detailsOf(conflicts), action })
}

/**
 * Restoring the safety checkpoint would also wipe out what others have done since, so only my part is reverted. That
 * takes in my own later work, so the plan is shown first.
 */
function proposeTakingBack({ room }: Editor, safety: string) {
  const since = { at: safety, title: 'just before the restore or revert' }
  review.setState({ preview: 'off', dialog: { kind: 'revert', proposal: { person: room.person, since } } })
}

function detailsOf(conflicts: Conflict[]) {
  if (conflicts.length > 3) return [`${conflicts.length.toLocaleString()} entities were left as they are.`]
  return [...new Set(conflicts.map(({ message }) => message))]
}
