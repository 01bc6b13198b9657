import type { EntityId } from '@manyhands/protocol'
import type { Refused } from '@manyhands/sdk'
import type { Editor } from '../../kernel/editor.ts'
import { attemptEdit } from '../../kernel/edits.ts'
import { toast } from '../../ui/toasts.ts'

const MOST_NAMED = 8

/** An edit that the server did not take is never dropped in silence: it waits in a toast, to be applied again. */
export function installRefusals(editor: Editor) {
  editor.room.on('refused', (refused) => offerAgain(editor, refused))
}

function offerAgain(editor: Editor, refused: Refused) {
  const run = () => {
    const result = attemptEdit(editor, refused.retry)
    if (!result.ok) offerAgain(editor, { ...refused, message: result.message })
  }
  toast({
    tone: 'problem',
    text: refused.message,
    details: [describeLoss(editor, refused.ids)],
    action: { label: 'Apply again', run },
  })
}

/** The server's reason names one entity, but all of these would be written again. */
function describeLoss({ room: { scene } }: Editor, ids: EntityId[]) {
  if (ids.length <= 1) return 'Your change was not applied.'
  const names = ids.slice(0, MOST_NAMED).map((id) => `“${scene.value('names', id) || 'Unnamed'}”`)
  const more = ids.length > MOST_NAMED ? ` and ${(ids.length - MOST_NAMED).toLocaleString()} more` : ''
  return `Your change was not applied to ${ids.length.toLocaleString()} entities: ${names.join(', ')}${more}.`
}
