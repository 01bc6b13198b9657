import { type ManyhandsError, SESSION_ENDED } from '@manyhands/protocol'
import { countUnsentEdits, discardUnsentEdits } from '@manyhands/sdk/internal'
import { useQuery } from '@tanstack/react-query'
import { KeyRound, MonitorX, SearchX, ServerOff, TriangleAlert, Unlink } from 'lucide-react'
import { ForgetButton } from '../features/sharing/forget-browser.tsx'
import { SignInButton } from '../features/sign-in/sign-in-button.tsx'
import { HOME_URL, keepTabToken, sceneInAddress } from '../kernel/address.ts'
import { tokenToMakeScenes } from '../kernel/saved-tokens.ts'
import { FormDialog, ShownDialog, showDialog } from '../ui/form-dialog.tsx'
import { NoticePage } from '../ui/notice-page.tsx'
import { SignInPage } from './sign-in-page.tsx'

const tryAgain = (
  <button type="button" className="button primary" onClick={() => location.reload()}>
    Try again
  </button>
)

// At home this is a reload, which would try the tab's token again.
const goHome = (
  <a className="button" href={HOME_URL} onClick={() => sceneInAddress() ?? keepTabToken(undefined)}>
    Go to the home page
  </a>
)

/** Says why a page did not open, and what to do about it. Without an error, there was no token to try. */
export function FailurePage({ error, sceneId }: { error: ManyhandsError | undefined; sceneId?: string }) {
  const unsent = sceneId && <UnsentEdits sceneId={sceneId} />
  if (error?.message === SESSION_ENDED) return <SignInPage reason="session-ended">{unsent}</SignInPage>
  switch (error?.code) {
    case undefined:
      return <SignInPage>{unsent}</SignInPage>
    case 'signed-out':
      return <SignInPage reason="link-needs-it">{unsent}</SignInPage>
    case 'unauthorized':
      return (
        <NoticePage
          icon={Unlink}
          title="This link no longer works"
          action={
            <>
              {goHome}
              {!tokenToMakeScenes() && <SignInButton dropsLink />}
              {unsent}
            </>
          }
        >
          It may have been revoked, have expired, or have been cut short when it was copied. Ask whoever sent it for a
          new one.
        </NoticePage>
      )
    case 'forbidden':
      return (
        <NoticePage
          icon={KeyRound}
          title="You have no access to this scene"
          action={
            <>
              {goHome}
              {unsent}
            </>
          }
        >
          {error.message} Ask its owner to share it with you.
        </NoticePage>
      )
    case 'not-found':
    case 'bad-request':
      return (
        <NoticePage icon={SearchX} title="There is no such scene" action={goHome}>
          Check that the whole address was copied, and that this is the server that the scene was made on.
        </NoticePage>
      )
    case 'unreachable':
      return (
        <NoticePage icon={ServerOff} title="The server is not answering" action={tryAgain}>
          {error.message} Check your connection, and that the server is running.
        </NoticePage>
      )
    default:
      return (
        <NoticePage icon={TriangleAlert} title="This page could not be opened" action={tryAgain}>
          {error?.message}
        </NoticePage>
      )
  }
}

/** What is left of a scene once its link has ended. */
function UnsentEdits({ sceneId }: { sceneId: string }) {
  const { data: count, refetch } = useQuery({ queryKey: ['unsent', sceneId], queryFn: () => countUnsentEdits(sceneId) })
  const question = (
    <FormDialog
      title="Discard your unsent edits?"
      description="They are only in this browser, so this cannot be undone."
      verb="Discard"
      size="small"
      isDestructive
      onSubmit={() => discardUnsentEdits(sceneId).then(() => refetch())}
    />
  )
  return (
    <>
      {count ? (
        <>
          <p>
            This browser has {count === 1 ? '1 unsent edit' : `${count} unsent edits`} to this scene. Your work is sent
            when you next open it here as an editor.
          </p>
          <button type="button" className="button" onClick={() => showDialog(question)}>
            Discard unsent edits…
          </button>
        </>
      ) : null}
      <ShownDialog />
    </>
  )
}

/** The tokens are kept, since they work again once the server has its own data back. */
export function UnknownTokensPage() {
  const actions = (
    <div className="row">
      {tryAgain}
      <SignInButton dropsLink />
      <ForgetButton />
      <ShownDialog />
    </div>
  )
  return (
    <NoticePage icon={Unlink} title="This server does not accept your links" action={actions}>
      It may have been started on another data folder, or with a wrong clock. Ask whoever runs it. This browser keeps
      your links meanwhile.
    </NoticePage>
  )
}

export function SignInFailure({ error }: { error: ManyhandsError | undefined }) {
  if (error?.code !== 'unauthorized') return <FailurePage error={error} />
  return (
    <NoticePage icon={KeyRound} title="This sign-in link has been used, or has expired">
      It signs in one browser. To let someone else in, send them a link from <b>Share</b>. To sign in here too, open{' '}
      <b>Your own link</b> from that dialog, or <code>{HOME_URL}#token=</code> followed by the admin token. The server
      printed where that is.
    </NoticePage>
  )
}

export function NoWebGlPage() {
  return (
    <NoticePage icon={MonitorX} title="This browser cannot draw in 3D" action={tryAgain}>
      The editor needs WebGL 2. Turn on graphics acceleration in the browser’s settings, or update the browser or the
      graphics driver.
    </NoticePage>
  )
}
