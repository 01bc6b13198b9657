import { countUnsentEdits, forgetEverything } from '@manyhands/sdk/internal'
import { useQuery } from '@tanstack/react-query'
import { LogOut } from 'lucide-react'
import { endTabTokens, HOME_URL } from '../../kernel/address.ts'
import { FormDialog, showDialog } from '../../ui/form-dialog.tsx'
import { Problem } from '../../ui/problem.tsx'
import { clearStoredState } from '../../ui/stored-state.ts'
import { signOut } from '../sign-in/sign-out.ts'
import { askWhoSignsInNext } from '../sign-in/trip.ts'

const PATIENCE_MS = 5_000

export const askToForget = () => showDialog(<ForgetDialog />)

export const ForgetButton = () => (
  <button type="button" className="button" onClick={askToForget}>
    <LogOut />
    Forget this browser…
  </button>
)

function ForgetDialog() {
  const { data: unsent } = useQuery({ queryKey: ['unsent'], queryFn: () => countUnsentEdits(), gcTime: 0 })
  const loss =
    unsent === 1 ? '1 edit has not been sent, and is lost.' : `${unsent} edits have not been sent, and are lost.`
  return (
    <FormDialog
      title="Forget this browser?"
      description="This signs you out, removes your links, your name, your settings and every copy of a scene from this browser, and closes its scenes in all tabs. The server keeps everything. If you came by a link, copy it first."
      verb="Forget this browser"
      size="small"
      isDestructive
      isReady={unsent !== undefined}
      onSubmit={forgetBrowser}
    >
      <Problem text={unsent ? loss : undefined} />
    </FormDialog>
  )
}

async function forgetBrowser() {
  // Without the server, its sessions are still forgotten, and then expire.
  await Promise.race([signOut().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
  // Only an answer from the server can empty the HTTP cache, which has the models.
  await fetch(`${HOME_URL}clear-cache`, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {})
  await forgetEverything()
  clearStoredState()
  askWhoSignsInNext()
  endTabTokens()
}
