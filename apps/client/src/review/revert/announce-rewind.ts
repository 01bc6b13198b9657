import type { Conflict } from '@manyhands/protocol'
import type { Editor } from '../../editor/editor.ts'
import { messageOf, toast } from '../../ui/toasts.ts'
import { sendEdits } from '../access.ts'

interface Outcome {
  /** The safety checkpoint, unless there was nothing to change. */
  checkpoint: string | null
  conflicts: Conflict[]
}

let dismissLast = () => {}

/** Says that a restore or a revert is done, and offers to take it back. */
export function announceRewind(editor: Editor, text: string, { checkpoint, conflicts }: Outcome) {
  if (!checkpoint) return void toast({ tone: 'info', text: 'There was nothing to change.' })

  const offer = (content: Parameters<typeof toast>[0]) => {
    dismissLast()
    dismissLast = toast({ ...content, action: { label: 'Take back', run } })
  }
  const run = () => takeBack(editor, checkpoint).catch((error) => offer({ tone: 'problem', text: messageOf(error) }))
  offer({ tone: 'info', text, details: detailsOf(conflicts) })
}

/** Restoring the safety checkpoint would also wipe out what others have done since, so only my part is reverted. */
async function takeBack(editor: Editor, safety: string) {
  const { review, person } = editor.room
  await sendEdits(editor)
  const { conflicts } = await review.revert({ since: safety, person })
  toast({ tone: 'info', text: 'Taken back.', details: detailsOf(conflicts) })
}

function detailsOf(conflicts: Conflict[]) {
  if (conflicts.length > 3) return [`${conflicts.length.toLocaleString()} entities were left as they are.`]
  return [...new Set(conflicts.map(({ message }) => message))]
}
