import { GUEST_MARK, type Holder, needsGuestMark, plainName, shownName } from '@manyhands/protocol'
import './avatar.css'

const initialsOf = (name: string) =>
  name
    .trim()
    .split(/\s+/, 2)
    .map(([initial]) => initial)
    .join('')
    .toUpperCase()

/** A guest's is hollow. */
export function Avatar({ name, color, guest }: Holder) {
  return (
    <span
      className={guest ? 'avatar guest' : 'avatar'}
      role="img"
      aria-label={shownName({ name, guest })}
      data-initials={initialsOf(name)}
      style={guest ? { borderColor: color } : { background: color }}
    />
  )
}

/** For where a long name is cut short. The mark of a guest never is. */
export function PersonName({ name, guest }: Pick<Holder, 'name' | 'guest'>) {
  return (
    <span className="person-name">
      <span className="truncated">{plainName(name)}</span>
      {needsGuestMark({ name, guest }) && <span className="guest-mark"> {GUEST_MARK}</span>}
    </span>
  )
}
