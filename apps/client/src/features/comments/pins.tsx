import { shownName, type Thread } from '@manyhands/protocol'
import { lineage } from '@manyhands/scene'
import { Plus, X } from 'lucide-react'
import { useStore } from 'zustand'
import { showsPast } from '../../kernel/editor.ts'
import { sendEdits } from '../../kernel/edits.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Tip } from '../../ui/tip.tsx'
import { gizmoOf } from '../gizmo/selection-gizmo.ts'
import { type Spot, useAnchor } from './anchors.ts'
import { Composer } from './composer.tsx'
import { comments } from './state.ts'
import { currentViewpoint, showThread, subjectOf } from './threads.ts'
import { discard, send } from './unsent.ts'
import './comments.css'

const EXCERPT_LENGTH = 120
const PIN_RADIUS_PX = 16

export function Pins() {
  const { threads, showsPins, openThread, draft } = useStore(comments)
  const isPresentShown = useWatch(['state'], (editor) => !showsPast(editor))
  const pinned = useWatch(['scene'], ({ room: { scene } }) => {
    const isHidden = (entity: string) => lineage(scene, entity).some((id) => scene.value('hidden', id))
    return threads.value?.filter(
      ({ id, resolved, entity }) => showsPins && (id === openThread || !(resolved || isHidden(entity))),
    )
  })
  if (!isPresentShown) return null
  return (
    <>
      {' '}
      {pinned?.map((thread) => (
        <Pin key={thread.id} thread={thread} />
      ))}
      {draft && <Draft key={`${draft.entity}/${draft.point}`} spot={draft} />}
    </>
  )
}

function Pin({ thread }: { thread: Thread }) {
  const editor = useEditor()
  const { id, author, text } = thread
  const anchor = useAnchor<HTMLButtonElement>(thread, (pin, [x, y]) => {
    if (editor.tools.current.isDrag) return
    pin.toggleAttribute('data-on-handle', gizmoOf(editor).hasHandleNear([x + PIN_RADIUS_PX, y - PIN_RADIUS_PX]))
  })
  const isOpen = useStore(comments, ({ openThread }) => openThread === id)
  const excerpt = `${shownName(author)}: ${text.slice(0, EXCERPT_LENGTH)}${text.length > EXCERPT_LENGTH ? '…' : ''}`
  return (
    <Tip text={excerpt}>
      <button
        type="button"
        className="comment-pin"
        ref={anchor}
        aria-label={`Comment by ${excerpt}`}
        aria-current={isOpen}
        onClick={() => showThread(editor, thread)}
      >
        <Avatar {...author} />
      </button>
    </Tip>
  )
}

function Draft({ spot }: { spot: Spot }) {
  const editor = useEditor()
  const { room, viewport } = editor
  const pinAnchor = useAnchor(spot)
  const cardAnchor = useAnchor(spot)
  const to = `entity/${spot.entity}` as const

  function close() {
    comments.setState({ draft: undefined })
    viewport.focus()
  }

  function cancel() {
    discard(to)
    close()
  }

  async function begin(text: string, id: string) {
    await sendEdits(editor)
    await room.review.comment({ ...spot, id, text, viewpoint: currentViewpoint(editor) })
    comments.setState({ openThread: id, listsResolved: false, showsPins: true })
    if (comments.getState().draft === spot) close()
  }

  return (
    <>
      <span className="comment-pin new" ref={pinAnchor}>
        <Plus />
      </span>
      <section className="floating comment-draft" ref={cardAnchor} aria-label="New comment">
        <header className="row">
          <span className="grow truncated muted">On “{subjectOf(room.scene, spot.entity)}”</span>
          <button type="button" className="button quiet" aria-label="Cancel" onClick={cancel}>
            <X />
          </button>
        </header>
        <Composer to={to} label="Add a comment" autoFocus onSend={() => send(to, begin)} onEscape={close} />
      </section>
    </>
  )
}
