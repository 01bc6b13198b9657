import type { Holder } from '@manyhands/protocol'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Popover } from '../../ui/popover.tsx'
import { SignInButton } from '../sign-in/sign-in-button.tsx'
import { FollowButton, PersonRow } from './following.tsx'
import { IdentityFields, MemberFields } from './identity-fields.tsx'

import './people.css'

const MAX_AVATARS = 5

/** Who is here. A click on someone follows them; mine opens to the full list, and to my own name and colour. */
export function PeopleBar() {
  const { me, others } = useWatch(['people'], ({ room: { people } }) => ({ me: people.me, others: people.others }))
  const mine = (
    <button type="button" className="button quiet">
      {others.length > MAX_AVATARS && <span className="avatar more">+{others.length - MAX_AVATARS}</span>}
      <Avatar {...me} />
    </button>
  )
  return (
    <div className="people-bar">
      {others.slice(0, MAX_AVATARS).map((person) => (
        <FollowButton key={person.id} person={person}>
          <Avatar {...person} />
        </FollowButton>
      ))}
      <Popover title="Who is here" trigger={mine}>
        <h2 className="caption">You</h2>
        <OwnFields {...me} />
        <h2 className="caption">Also here</h2>
        {others.length === 0 && <p className="muted">Nobody else, for now.</p>}
        {others.map((person) => (
          <PersonRow key={person.id} person={person} />
        ))}
      </Popover>
    </div>
  )
}

function OwnFields(me: Holder) {
  const { room, account } = useEditor()
  if (room.people.isMember) return <MemberFields {...me} http={account} />
  return (
    <>
      <IdentityFields {...me} />
      {me.guest && (
        <>
          <p className="muted">You are not signed in, so others see you marked as a guest.</p>
          <SignInButton />
        </>
      )}
    </>
  )
}
