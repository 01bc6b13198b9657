import type { Thread } from '@manyhands/protocol'
import { lineage } from '@manyhands/scene'
import { Plus, X } from 'lucide-react'
import { useStore } from 'zustand'
import { useEditor, useWatch } from '../../editor/use-editor.ts'
import { gizmoOf } from '../../gizmo/selection-gizmo.ts'
import { Avatar } from '../../people/avatar.tsx'
import { Tip } from '../../ui/tip.tsx'
import { sendEdits } from '../access.ts'
import { nameOfEntity } from '../names.ts'
import { review } from '../state.ts'
import './comments.css'
import { Composer } from './composer.tsx'
import type { Spot } from './spots.ts'
import { currentViewpoint, showThread } from './threads.ts'
import { useAnchor } from './use-anchor.ts'

const EXCERPT_LENGTH = 120
const PIN_RADIUS_PX = 16

export function Pins() {
  const draft = useStore(review, (state) => state.draft)
  const pinned = useWatch(({ room: { scene } }) => {
    const { threads, showsPins, openThread } = review.getState()
    const isHidden = (entity: string) => lineage(scene, entity).some((id) => scene.value('hidden', id))
    return threads.value?.filter(
      ({ id, resolved, entity }) => showsPins && (id === openThread || !(resolved || isHidden(entity))),
    )
  })
  return (
    <>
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
    if (editor.state.getState().tool === 'dragging') return
    pin.toggleAttribute('data-on-handle', gizmoOf(editor).hasHandleNear([x + PIN_RADIUS_PX, y - PIN_RADIUS_PX]))
  })
  const isOpen = useStore(review, ({ openThread }) => openThread === id)
  const excerpt = `${author.name}: ${text.slice(0, EXCERPT_LENGTH)}${text.length > EXCERPT_LENGTH ? '…' : ''}`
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

  function close() {
    review.setState({ draft: undefined })
    viewport.focus()
  }

  async function send(text: string) {
    await sendEdits(editor)
    const { id } = await room.review.comment({ ...spot, text, viewpoint: currentViewpoint(editor) })
    review.setState({ openThread: id, listsResolved: false, showsPins: true })
    close()
  }

  return (
    <>
      <span className="comment-pin new" ref={pinAnchor}>
        <Plus />
      </span>
      <section className="floating comment-draft" ref={cardAnchor} aria-label="New comment">
        <header className="row">
          <span className="grow truncated muted">On “{nameOfEntity(room.scene, spot.entity)}”</span>
          <button type="button" className="button quiet" aria-label="Cancel" onClick={close}>
            <X />
          </button>
        </header>
        <Composer name="new" label="Add a comment" autoFocus onSend={send} onEscape={close} />
      </section>
    </>
  )
}
