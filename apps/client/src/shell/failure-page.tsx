import type { ManyhandsError } from '@manyhands/protocol'
import { KeyRound, MonitorX, SearchX, ServerOff, TriangleAlert, Unlink } from 'lucide-react'
import { HOME_URL } from '../kernel/address.ts'
import { NoticePage } from '../ui/notice-page.tsx'

const tryAgain = (
  <button type="button" className="button primary" onClick={() => location.reload()}>
    Try again
  </button>
)

const goHome = (
  <a className="button" href={HOME_URL}>
    Go to the home page
  </a>
)

/** Says why a page did not open, and what to do about it. Without an error, there was no token to try. */
export function FailurePage({ error }: { error: ManyhandsError | undefined }) {
  switch (error?.code) {
    case undefined:
      return (
        <NoticePage icon={KeyRound} title="You need a link to come in">
          Ask a scene’s owner for a link from their <b>Share</b> button: the address alone opens nothing. If you run
          this server, open the link that it printed when it started.
        </NoticePage>
      )
    case 'unauthorized':
      return (
        <NoticePage icon={Unlink} title="This link no longer works" action={goHome}>
          It may have been revoked, have expired, or have been cut short when it was copied. Ask whoever sent it for a
          new one.
        </NoticePage>
      )
    case 'forbidden':
      return (
        <NoticePage icon={KeyRound} title="You have no access to this scene" action={goHome}>
          {error.message} Ask its owner for a link.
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

export function NoWebGlPage() {
  return (
    <NoticePage icon={MonitorX} title="This browser cannot draw in 3D" action={tryAgain}>
      The editor needs WebGL 2. Turn on graphics acceleration in the browser’s settings, or update the browser or the
      graphics driver.
    </NoticePage>
  )
}
