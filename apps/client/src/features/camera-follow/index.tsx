import { shownName } from '@manyhands/protocol'
import { describe } from '@manyhands/scene'
import type { CSSProperties } from 'react'
import { useStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { useWatch } from '../../kernel/use-editor.ts'
import { follow, following, installFollowing } from './follow.ts'
import './follow-frame.css'

export function activate(editor: Editor) {
  installFollowing(editor)
  editor.overlays.add({ slot: 'viewport', order: 30, component: FollowFrame })
}

function captionOf({ room }: Editor) {
  const { target, leader } = following.getState()
  if (!target) return undefined
  if ('camera' in target) return { text: `Looking through ${describe(room.scene, target.camera)}` }
  const isHere = room.people.others.some(({ id }) => id === target.person)
  return (
    leader && {
      text: isHere ? `Following ${shownName(leader)}` : `Waiting for ${shownName(leader)} to come back`,
      color: leader.color,
    }
  )
}

/** Says whose view this is. */
function FollowFrame() {
  useStore(following)
  const caption = useWatch(['scene', 'people'], captionOf)
  if (!caption) return null
  return (
    <div className="follow-frame" style={{ '--person': caption.color } as CSSProperties}>
      <div className="row">
        <span className="follow-caption" role="status">
          {caption.text}
        </span>
        <button type="button" className="follow-stop" onClick={() => follow(undefined)}>
          Stop
        </button>
      </div>
    </div>
  )
}
