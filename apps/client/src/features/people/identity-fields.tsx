import { holderSchema, LIMITS, PERSON_COLORS } from '@manyhands/protocol'
import { identity } from './identity.ts'
import './people.css'

export function IdentityFields({ name, color }: { name: string; color: string }) {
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
