import { listOf } from '@manyhands/protocol'
import type { Unanswered } from '@manyhands/sdk/internal'
import type { Editor } from '../../kernel/editor.ts'
import { attemptEdit, report } from '../../kernel/edits.ts'
import { reveal } from '../../kernel/framing.ts'
import { select } from '../../kernel/selection.ts'
import { toast } from '../../ui/toasts.ts'

const REMEDIES: Record<Unanswered['remedy'], string> = {
  overwrite: 'Use mine',
  delete: 'Delete anyway',
  'bring back': 'Bring it back',
  repeat: 'Apply again',
}

/** An edit that the server did not take is never dropped in silence: it waits in a toast until its author answers. */
export function installRefusals(editor: Editor) {
  const { room } = editor
  const shown = new Map<string, () => void>()

  function review() {
    const waiting = new Set(room.unanswered.map(({ key }) => key))
    for (const [key, hide] of shown) if (!waiting.has(key) && shown.delete(key)) hide()
    for (const refusal of room.unanswered) if (!shown.has(refusal.key)) ask(refusal)
  }

  function ask(refusal: Unanswered) {
    const run = () => report(attemptEdit(editor, refusal.retry)) || ask(refusal)
    const action = { label: REMEDIES[refusal.remedy], run }
    const details = describeLoss(editor, refusal)
    shown.set(
      refusal.key,
      toast({ tone: 'problem', text: refusal.message, details, action, onDismiss: refusal.dismiss }),
    )
  }

  room.on('unanswered', review)
  review()
  room.on('kept', ({ ids, message }) => {
    const run = () => {
      select(editor, ids)
      reveal(editor, ids)
    }
    toast({ tone: 'info', text: message, action: { label: 'Show', run } })
  })
}

/** The server's reason names one entity, but all of these would be written again. */
function describeLoss({ room: { scene } }: Editor, { ids, remedy }: Unanswered) {
  if (remedy === 'overwrite' || remedy === 'delete') return []
  if (ids.length <= 1) return ['Your change was not applied.']
  return [`Your change was not applied to ${listOf(ids.map((id) => scene.value('names', id) ?? ''))}.`]
}
