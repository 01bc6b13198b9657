import { type ComponentProps, type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from 'react'
import './entry.css'
import { toast } from './toasts.ts'

type Reason = string | undefined
type Way = 'key' | 'leaving'

interface Props extends Pick<ComponentProps<'input'>, 'placeholder' | 'readOnly' | 'maxLength' | 'className'> {
  label: string
  value: string
  /** Gives the reason if the text cannot be taken. While a promise of that is pending, the field waits. */
  onEnter(text: string): Reason | Promise<Reason>
  /** The user is through with the field, having entered something or not. */
  onDone?(by: Way): void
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
  const [draft, setDraft] = useState<{ text: string; problem?: string; isSending?: boolean }>()
  const field = useRef<HTMLInputElement>(null)
  /** Finishing moves the focus, and the blur that follows must not enter the text again. */
  const isFinishing = useRef(false)
  const problemId = useId()

  // Before the browser can hand the next key to anything else.
  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus({ preventScroll: true })
  }, [takesFocus])

  // A new value, as after a step, stays selected, so that typing replaces it.
  const shownValue = draft ? undefined : value
  useLayoutEffect(() => {
    if (shownValue !== undefined && field.current === document.activeElement) field.current?.select()
  }, [shownValue])

  function enter(text: string) {
    if (!input.readOnly) return onEnter(text)
    return `Not applied. ${whyReadOnly?.() ?? 'It cannot be changed just now.'} Enter tries again, and Esc drops it.`
  }

  function finish(by: Way) {
    setDraft(undefined)
    isFinishing.current = true
    onDone?.(by)
    isFinishing.current = false
  }

  function submit(by: Way) {
    if (!draft) return finish(by)
    if (draft.isSending) return
    const { text } = draft
    const outcome = enter(text)
    if (outcome instanceof Promise) return void awaitAnswer(text, outcome)
    if (!outcome) return finish(by)
    // In a read-only field the text itself may be fine, so it waits for another try.
    if (by === 'key' || input.readOnly) return setDraft({ text, problem: outcome })
    toast({ tone: 'problem', text: `${label} was not changed. ${outcome}` })
    finish(by)
  }

  async function awaitAnswer(text: string, answer: Promise<Reason>) {
    setDraft({ text, isSending: true })
    const problem = await answer
    if (problem) setDraft({ text, problem })
    else finish(field.current === document.activeElement ? 'key' : 'leaving')
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event
    if (key === 'Escape') finish('key')
    if (key === 'Enter') {
      event.preventDefault()
      submit('key')
    }
    if (onStep && !draft && !input.readOnly && (key === 'ArrowUp' || key === 'ArrowDown')) {
      event.preventDefault()
      onStep(key === 'ArrowUp' ? 1 : -1, event)
    }
  }

  function onBlur() {
    // A visit to another window, to copy something, is not leaving.
    if (!isFinishing.current && document.hasFocus()) submit('leaving')
  }

  return (
    <>
      <input
        {...input}
        ref={field}
        className={`input ${className}`}
        aria-label={label}
        data-untouched={(draft?.text ?? value) === value || undefined}
        aria-busy={draft?.isSending}
        aria-invalid={draft?.problem !== undefined}
        aria-describedby={draft?.problem && problemId}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={draft?.text ?? value}
        onChange={({ target }) => draft?.isSending || setDraft({ text: target.value })}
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
