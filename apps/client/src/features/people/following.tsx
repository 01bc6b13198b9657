import { shownName } from '@manyhands/protocol'
import type { Person } from '@manyhands/sdk/internal'
import { Footprints, Locate } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import type { Editor } from '../../kernel/editor.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { Avatar, PersonName } from '../../ui/avatar.tsx'
import { Tip } from '../../ui/tip.tsx'
import { toast } from '../../ui/toasts.ts'
import { follow, goTo, useIsFollowing } from '../camera-follow/follow.ts'

/** Whether the person shares a camera. A script does not, and then the user is told. */
function hasCamera({ room }: Editor, person: Person): boolean {
  if (room.cameraPresences.of(person.id)) return true
  toast({ tone: 'info', text: `${shownName(person)} has no view to go to.` })
  return false
}

export function FollowButton({ person, children }: { person: Person; children: ReactNode }) {
  const editor = useEditor()
  const isFollowed = useIsFollowing(person.id)
  const toggle = () => follow(!isFollowed && hasCamera(editor, person) ? { person: person.id } : undefined)
  return (
    <Tip text={`${isFollowed ? 'Stop following' : 'Follow'} ${shownName(person)}`}>
      <button
        type="button"
        className="button quiet"
        style={{ '--person': person.color } as CSSProperties}
        aria-label={`Follow ${shownName(person)}`}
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
  const label = `Go to ${shownName(person)}`
  function goToPerson() {
    follow(undefined)
    if (hasCamera(editor, person)) goTo(editor, person.id)
  }
  return (
    <div className="row">
      <Avatar {...person} />
      <span className="grow">
        <PersonName {...person} />
      </span>
      <Tip text={label}>
        <button type="button" className="button quiet" aria-label={label} onClick={goToPerson}>
          <Locate />
        </button>
      </Tip>
      <FollowButton person={person}>
        <Footprints />
      </FollowButton>
    </div>
  )
}
