import type { Person } from '@manyhands/sdk/internal'
import { Footprints, Locate } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import { shallow } from 'zustand/shallow'
import { goTo, ride } from '../camera/riding.ts'
import type { Editor } from '../editor/editor.ts'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { Tip } from '../ui/tip.tsx'
import { toast } from '../ui/toasts.ts'
import { Avatar } from './avatar.tsx'

/** Tells the user if they have none, as a script has not. */
function hasCamera({ room }: Editor, { id, name }: Person): boolean {
  if (room.gazes.of(id)) return true
  toast({ tone: 'info', text: `${name} has no view to go to.` })
  return false
}

export function FollowButton({ person, children }: { person: Person; children: ReactNode }) {
  const editor = useEditor()
  const isFollowed = useWatch(({ state }) => shallow(state.getState().ride, { person: person.id }))
  const toggle = () => ride(editor, !isFollowed && hasCamera(editor, person) ? { person: person.id } : undefined)
  return (
    <Tip text={`${isFollowed ? 'Stop following' : 'Follow'} ${person.name}`}>
      <button
        type="button"
        className="button quiet"
        style={{ '--person': person.color } as CSSProperties}
        aria-label={`Follow ${person.name}`}
        aria-pressed={isFollowed}
        onClick={toggle}
      >
        {children}
      </button>
    </Tip>
  )
}

export function PersonRow({ person }: { person: Person }) {
  const editor = useEditor()
  const label = `Go to ${person.name}`
  function visit() {
    ride(editor, undefined)
    if (hasCamera(editor, person)) goTo(editor, person.id)
  }
  return (
    <div className="row">
      <Avatar name={person.name} color={person.color} />
      <span className="truncated grow">{person.name}</span>
      <Tip text={label}>
        <button type="button" className="button quiet" aria-label={label} onClick={visit}>
          <Locate />
        </button>
      </Tip>
      <FollowButton person={person}>
        <Footprints />
      </FollowButton>
    </div>
  )
}
