import { describe } from '@manyhands/scene'
import type { CSSProperties } from 'react'
import type { Editor } from '../editor/editor.ts'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import './camera.css'
import { ride } from './riding.ts'

function captionOf({ room, state }: Editor) {
  const carrier = state.getState().ride
  if (!carrier) return undefined
  if ('camera' in carrier) return { text: `Looking through ${describe(room.scene, carrier.camera)}` }
  const person = room.people.others.find(({ id }) => id === carrier.person)
  return person && { text: `Following ${person.name}`, color: person.color }
}

/** Says whose eyes the view is. */
export function RideFrame() {
  const editor = useEditor()
  const caption = useWatch(captionOf)
  if (!caption) return null
  return (
    <div className="ride-frame" style={{ '--person': caption.color } as CSSProperties}>
      <div className="row">
        <span className="truncated" role="status">
          {caption.text}
        </span>
        <button type="button" className="ride-stop" onClick={() => ride(editor, undefined)}>
          Stop
        </button>
      </div>
    </div>
  )
}
