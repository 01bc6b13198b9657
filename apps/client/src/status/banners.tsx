import { describe } from '@manyhands/scene'
import { Lock, TriangleAlert } from 'lucide-react'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { heldInSelection } from '../selection/selection.ts'
import { report } from '../ui/toasts.ts'
import { UpgradeBanner } from './upgrade-banner.tsx'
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
  const { code, message, isClosed, isKept } = useWatch(({ room, keeper }) => ({
    code: room.problem?.code,
    message: room.problem?.message,
    isClosed: room.status === 'closed',
    isKept: room.hasUnsavedEdits && keeper.works,
  }))
  if (!code) return null
  const isDeadLink = code === 'unauthorized'
  return (
    <div className="floating banner row" role="alert">
      <TriangleAlert className="problem" />
      <span>
        {isDeadLink ? 'This link no longer works. Ask the scene’s owner for a new one.' : message}
        {isKept && ' Your unsaved edits are kept in this browser.'}
      </span>
      {isClosed && !isDeadLink && (
        <button type="button" className="button" onClick={() => location.reload()}>
          Reload
        </button>
      )}
    </div>
  )
}

function LockBanner() {
  const { room } = useEditor()
  const held = useWatch((editor) => {
    const found = heldInSelection(editor)
    return found && { id: found.id, ...found.holder }
  })
  if (!held) return null
  return (
    <div className="floating banner row" role="status">
      <Lock color={held.color} />
      <span>
        <b style={{ color: held.color }}>{held.name}</b> is holding {describe(room.scene, held.id)}
      </span>
      {room.role === 'owner' && (
        <button type="button" className="button" onClick={() => report(room.breakLock(held.id))}>
          Break lock
        </button>
      )}
    </div>
  )
}
