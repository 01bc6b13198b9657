import type { Refused } from '@manyhands/sdk'
import type { Editor } from '../editor/editor.ts'
import { toast } from '../ui/toasts.ts'

/** An edit that the server did not take is never dropped in silence: it waits in a toast, to be applied again. */
export function installRefusals({ room }: Editor) {
  room.on('refused', offerAgain)
}

function offerAgain({ message, retry }: Pick<Refused, 'message' | 'retry'>) {
  const run = () => {
    const result = retry()
    if (!result.ok) offerAgain({ message: result.message, retry })
  }
  toast({
    tone: 'problem',
    text: message,
    details: ['Your change was not applied.'],
    action: { label: 'Apply again', run },
  })
}
