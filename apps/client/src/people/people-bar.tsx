import { holderSchema, LIMITS, PERSON_COLORS } from '@manyhands/protocol'
import { useWatch } from '../editor/use-editor.ts'
import { Popover } from '../ui/popover.tsx'
import { Avatar } from './avatar.tsx'
import { identity } from './identity.ts'

const MAX_AVATARS = 5

/** Who is here. It opens to the full list, and to my own name and colour. */
export function PeopleBar() {
  const { me, others } = useWatch(({ room: { people } }) => ({ me: people.me, others: people.others }))
  const avatars = (
    <button type="button" className="button quiet people-bar">
      {others.length > MAX_AVATARS && <span className="avatar more">+{others.length - MAX_AVATARS}</span>}
      {others.slice(0, MAX_AVATARS).map(({ id, name, color }) => (
        <Avatar key={id} name={name} color={color} />
      ))}
      <Avatar name={me.name} color={me.color} />
    </button>
  )
  return (
    <Popover title="Who is here" trigger={avatars}>
      <h2 className="caption">You</h2>
      <IdentityFields name={me.name} color={me.color} />
      <h2 className="caption">Also here</h2>
      {others.length === 0 && <p className="muted">Nobody else, for now.</p>}
      {others.map(({ id, name, color }) => (
        <div key={id} className="row">
          <Avatar name={name} color={color} />
          <span className="truncated">{name}</span>
        </div>
      ))}
    </Popover>
  )
}

function IdentityFields({ name, color }: { name: string; color: string }) {
  const rename = (typed: string) => {
    const { data } = holderSchema.shape.name.safeParse(typed.trim())
    if (data) identity.setState({ name: data })
  }
  return (
    <>
      <input
        className="input"
        aria-label="Your name"
        defaultValue={name}
        maxLength={LIMITS.personNameLength}
        onChange={({ target }) => rename(target.value)}
      />
      <div className="swatches">
        {PERSON_COLORS.map((each, index) => (
          <input
            key={each}
            type="radio"
            name="color"
            aria-label={`Colour ${index + 1}`}
            style={{ color: each }}
            checked={each === color}
            onChange={() => identity.setState({ color: each })}
          />
        ))}
      </div>
    </>
  )
}
