import { holderSchema, LIMITS, PERSON_COLORS } from '@manyhands/protocol'
import { useState } from 'react'
import { identity } from './identity.ts'
import './people.css'

export function IdentityFields({ name, color }: { name: string; color: string }) {
  // A name applies as it is typed. So erasing it all must bring back this one, and not leave its first letter.
  const [original] = useState(name)
  const rename = (typed: string) =>
    identity.setState({ name: holderSchema.shape.name.catch(original).parse(typed.trim()) })
  return (
    <>
      <input
        className="input"
        aria-label="Your name"
        defaultValue={name}
        placeholder={original}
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
