import { type ComponentProps, type KeyboardEvent, useEffect, useId, useRef, useState } from 'react'
import './entry.css'
import { toast } from './toasts.ts'

interface Props extends Pick<ComponentProps<'input'>, 'placeholder' | 'readOnly' | 'maxLength' | 'className'> {
  label: string
  value: string
  /** Gives the reason if the text cannot be taken. */
  onEnter(text: string): string | undefined
  /** The user is through with the field, having entered something or not. */
  onDone?(by: 'key' | 'leaving'): void
  /** For the up and down keys, while nothing has been typed. */
  onStep?(direction: 1 | -1, event: KeyboardEvent): void
  takesFocus?: boolean
  /** For when it turns read-only with something typed in it. */
  whyReadOnly?(): string | undefined
}

/**
 * A field whose text counts once Enter is pressed or the field is left. Escape takes it back. While it is being
 * typed, changes to `value` leave it alone.
 */
export function Entry({
  label,
  value,
  onEnter,
  onDone,
  onStep,
  takesFocus,
  whyReadOnly,
  className = '',
  ...input
}: Props) {
  const [draft, setDraft] = useState<{ text: string; problem?: string }>()
  const field = useRef<HTMLInputElement>(null)
  /** Finishing moves the focus, and the blur that follows must not enter the text again. */
  const isFinishing = useRef(false)
  const problemId = useId()

  useEffect(() => {
    if (takesFocus) field.current?.focus({ preventScroll: true })
  }, [takesFocus])

  function enter() {
    if (!draft) return undefined
    if (!input.readOnly) return onEnter(draft.text)
    return `Not applied. ${whyReadOnly?.() ?? 'It cannot be changed just now.'} Enter tries again, and Esc drops it.`
  }

  function finish(by: 'key' | 'leaving') {
    setDraft(undefined)
    isFinishing.current = true
    onDone?.(by)
    isFinishing.current = false
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, nativeEvent } = event
    if (nativeEvent.isComposing) return
    if (key === 'Escape') finish('key')
    if (key === 'Enter') {
      event.preventDefault()
      const problem = enter()
      if (draft && problem) setDraft({ ...draft, problem })
      else finish('key')
    }
    if (onStep && !draft && !input.readOnly && (key === 'ArrowUp' || key === 'ArrowDown')) {
      event.preventDefault()
      onStep(key === 'ArrowUp' ? 1 : -1, event)
    }
  }

  function onBlur() {
    // A visit to another window, to copy something, is not leaving.
    if (isFinishing.current || !document.hasFocus()) return
    const problem = enter()
    // The text itself may be fine, so it waits for another try.
    if (draft && input.readOnly) return setDraft({ ...draft, problem })
    if (problem) toast({ tone: 'problem', text: `${label} was not changed. ${problem}` })
    finish('leaving')
  }

  return (
    <>
      <input
        {...input}
        ref={field}
        className={`input ${className}`}
        aria-label={label}
        aria-invalid={draft?.problem !== undefined}
        aria-describedby={draft?.problem && problemId}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={draft?.text ?? value}
        onChange={({ target }) => setDraft({ text: target.value })}
        onFocus={({ target }) => draft || target.select()}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      {draft?.problem && (
        <span id={problemId} className="floating entry-problem" role="alert">
          {draft.problem}
        </span>
      )}
    </>
  )
}
