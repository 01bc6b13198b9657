import { type Holder, holderSchema, LIMITS, PERSON_COLORS, type Profile } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { useEffect, useRef, useState } from 'react'
import { toastProblem } from '../../ui/toasts.ts'
import { identity } from './identity.ts'
import './people.css'

/** For a guest and the admin, whose name and colour this browser keeps. */
export function IdentityFields({ name, color }: Holder) {
  // A name applies as it is typed. So erasing it all must bring back this one, and not leave its first letter.
  const [original] = useState(name)
  const rename = (typed: string) =>
    identity.setState({ name: holderSchema.shape.name.catch(original).parse(typed.trim()) })
  return (
    <>
      <NameInput name={original} onType={rename} />
      <Swatches color={color} onChoose={(chosen) => identity.setState({ color: chosen })} />
    </>
  )
}

interface MemberProps extends Holder {
  /** With the member's own token. */
  http: HttpClient
  onSaved?(): unknown
}

/** For a member, whose name and colour the server keeps. A name is sent once it is finished, since it may be refused. */
export function MemberFields({ name, color, http, onSaved }: MemberProps) {
  const typed = useRef('')
  function save(profile: Profile) {
    http.members.setProfile(profile).then(onSaved, ({ message }) => toastProblem(`Not changed. ${message}`))
  }
  function saveName() {
    if (typed.current.trim()) save({ name: typed.current.trim() })
    typed.current = ''
  }
  // Esc closes the popover without a blur.
  const onClose = useRef(saveName)
  useEffect(() => () => onClose.current(), [])
  function onType(text: string) {
    typed.current = text
  }
  return (
    <>
      <NameInput name={name} onType={onType} onFinish={saveName} />
      <Swatches color={color} onChoose={(chosen) => save({ color: chosen })} />
      <p className="muted">These are yours on every device.</p>
    </>
  )
}

function NameInput({ name, onType, onFinish }: { name: string; onType(text: string): void; onFinish?(): void }) {
  return (
    <input
      className="input"
      aria-label="Your name"
      defaultValue={name}
      placeholder={name}
      maxLength={LIMITS.personNameLength}
      onChange={({ target }) => onType(target.value)}
      onBlur={onFinish}
      onKeyDown={({ key }) => key === 'Enter' && onFinish?.()}
    />
  )
}

function Swatches({ color, onChoose }: { color: string; onChoose(color: string): void }) {
  return (
    <div className="swatches">
      {PERSON_COLORS.map((each, index) => (
        <input
          key={each}
          type="radio"
          name="color"
          aria-label={`Colour ${index + 1}`}
          style={{ color: each }}
          checked={each === color}
          onChange={() => onChoose(each)}
        />
      ))}
    </div>
  )
}
