import { ManyhandsError } from '@manyhands/protocol'
import { KeyRound, LogIn, ShieldAlert } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { SignInButton, useSignInOptions } from '../features/sign-in/sign-in-button.tsx'
import type { Errand } from '../features/sign-in/trip.ts'
import { HOME_URL } from '../kernel/address.ts'
import { NoticePage } from '../ui/notice-page.tsx'

interface Props {
  /** Without one, this browser has no token at all. */
  reason?: 'session-ended' | 'link-needs-it'
  children?: ReactNode
}

const TITLES = { 'session-ended': 'Your session has ended', 'link-needs-it': 'Sign in to open this link' }

/** For someone who is not signed in. On a server with no provider, it says what else would let them in. */
export function SignInPage({ reason, children }: Props) {
  const { data: options, isPending } = useSignInOptions()
  const [failure, setFailure] = useState<Error>()
  if (isPending) return null
  if (failure) return <ProviderFailurePage error={failure} errand={{}} />

  if (options?.provider) {
    const actions = (
      <>
        <SignInButton onFailure={setFailure} />
        {children}
        {reason !== 'session-ended' && (
          <p className="muted fine-print">
            Were you invited, and have never signed in? Open your invitation and connect your account there, to keep
            your scenes.
          </p>
        )}
      </>
    )
    return (
      <NoticePage icon={LogIn} title={reason ? TITLES[reason] : 'Sign in to Manyhands'} action={actions}>
        Use your account at <b>{options.provider}</b>. You come straight back here.
        {!reason && !options.isRequired && ' If someone sent you a link, you can open that instead.'}
      </NoticePage>
    )
  }
  if (reason) {
    return (
      <NoticePage icon={KeyRound} title="This server is for its members" action={children}>
        Open your invitation in this browser, and then this address again. Whoever runs the server can send you one.
      </NoticePage>
    )
  }
  return (
    <NoticePage icon={KeyRound} title="You need a link to come in" action={children}>
      Ask a scene’s owner for a link from their <b>Share</b> button: the address alone opens nothing. If you run this
      server, open the link that it printed when it started.
    </NoticePage>
  )
}

export function ProviderFailurePage({ error, errand }: { error: Error; errand: Errand }) {
  const [latest, setLatest] = useState(error)
  // An account that is another member's can still be signed in with.
  const isAnothers = error instanceof ManyhandsError && error.code === 'conflict'
  const actions = (
    <>
      <div className="row">
        <SignInButton label="Try again" {...errand} onFailure={setLatest} />
        {isAnothers && <SignInButton label="Sign in without the invitation" isPlain onFailure={setLatest} />}
        <button type="button" className="button" onClick={() => location.reload()}>
          Go back
        </button>
      </div>
      <p className="muted fine-print">
        The admin token works without the provider: open <code>{HOME_URL}#token=</code> followed by it.
      </p>
    </>
  )
  return (
    <NoticePage icon={ShieldAlert} title="You could not be signed in" action={actions}>
      <span role="alert">{latest.message}</span>
    </NoticePage>
  )
}
