import { SCENE_DELETED, SESSION_ENDED, shownName } from '@manyhands/protocol'
import { describe } from '@manyhands/scene'
import { Lock, RefreshCw, TriangleAlert } from 'lucide-react'
import { useState } from 'react'
import { HOME_URL } from '../../kernel/address.ts'
import { report } from '../../kernel/edits.ts'
import { kindOf } from '../../kernel/saved-tokens.ts'
import { heldInSelection } from '../../kernel/selection.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { FormDialog, showDialog } from '../../ui/form-dialog.tsx'
import { SignInButton } from '../sign-in/sign-in-button.tsx'
import { whereEditsAre } from './safeguards.ts'
import './status.css'

/** What stands in the way of editing, for as long as it does. */
export function Banners() {
  return (
    <>
      <ProblemBanner />
      <UpgradeBanner />
      <LockBanner />
    </>
  )
}

function ProblemBanner() {
  const { token } = useEditor()
  // Read once, since the browser forgets a token that has ended.
  const [isInvitation] = useState(() => kindOf(token) === 'member')
  const { code, message, isClosed, isStranded, where } = useWatch(['status', 'scene'], (editor) => ({
    code: editor.room.problem?.code,
    message: editor.room.problem?.message,
    isClosed: editor.room.status === 'closed',
    isStranded: editor.room.status !== 'closed' && editor.room.strandedEdits > 0,
    where: editor.room.hasUnsavedEdits && whereEditsAre(editor),
  }))
  if (!code) return null
  const isSignedOut = code === 'signed-out' || message === SESSION_ENDED
  const isDeadLink = code === 'unauthorized' && !isSignedOut
  const deadLink = isInvitation
    ? 'Your invitation no longer works. Ask whoever runs this server to renew it.'
    : 'This link no longer works. Ask the scene’s owner for a new one.'
  const isDeleted = message === SCENE_DELETED
  return (
    <div className="floating banner row" role="alert">
      <TriangleAlert className="problem" />
      <span>
        {isDeadLink ? deadLink : message}
        {where && !isStranded && ` Your unsaved edits ${where}.`}
      </span>
      {isStranded && <DiscardButton />}
      {isSignedOut && <SignInButton />}
      {isDeleted && (
        <a className="button" href={HOME_URL}>
          Go to the home page
        </a>
      )}
      {isClosed && code !== 'unauthorized' && !isDeleted && (
        <button type="button" className="button" onClick={() => location.reload()}>
          Reload
        </button>
      )}
    </div>
  )
}

/** For edits that were made under another link, such as one since revoked, and that this link may not send. */
function DiscardButton() {
  const { room } = useEditor()
  const count = room.strandedEdits
  const discard = () =>
    showDialog(
      <FormDialog
        title={count === 1 ? 'Discard the unsent edit?' : `Discard the ${count.toLocaleString()} unsent edits?`}
        description="Nobody else has a copy, so this cannot be taken back."
        verb="Discard"
        isDestructive
        onSubmit={async () => room.discardStrandedEdits()}
      />,
    )
  return (
    <button type="button" className="button" onClick={discard}>
      Discard…
    </button>
  )
}

function LockBanner() {
  const { room } = useEditor()
  const held = useWatch(['state', 'scene', 'drags', 'people'], (editor) => {
    const found = heldInSelection(editor)
    return found && { id: found.id, ...found.holder }
  })
  if (!held) return null
  return (
    <div className="floating banner row" role="status">
      <Lock color={held.color} />
      <span>
        <b style={{ color: held.color }}>{shownName(held)}</b> is holding {describe(room.scene, held.id)}
      </span>
      {room.role === 'owner' && (
        <button type="button" className="button" onClick={() => report(room.breakLock(held.id))}>
          Break lock
        </button>
      )}
    </div>
  )
}

/** The server puts it in the page. The development server does not. */
const OWN_BUILD = document.querySelector<HTMLMetaElement>('meta[name="manyhands-build"]')?.content

/** This page goes on working with the new server, but may ask for a file that it no longer has. */
function UpgradeBanner() {
  const serverBuild = useWatch(['status'], ({ room }) => room.serverBuild)
  if (!OWN_BUILD || !serverBuild || serverBuild === OWN_BUILD) return null
  return (
    <div className="floating banner row" role="status">
      <RefreshCw />
      <span>Manyhands has been upgraded. Reload when it suits you: your edits are kept.</span>
      <button type="button" className="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  )
}
