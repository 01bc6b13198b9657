import { LIMITS } from '@manyhands/protocol'
import { ArrowUp, LoaderCircle } from 'lucide-react'
import type { KeyboardEvent, SyntheticEvent } from 'react'
import { useStore } from 'zustand'
import { Problem } from '../../ui/problem.tsx'
import { type Addressee, unsent, write } from './unsent.ts'

interface Props {
  to: Addressee
  label: string
  autoFocus?: boolean
  onSend(): void
  onEscape(): void
}

/** Enter sends, and Shift+Enter starts a new line. */
export function Composer({ to, label, autoFocus, onSend, onEscape }: Props) {
  const { text = '', isSending, problem } = useStore(unsent, (all) => all[to]) ?? {}
  const isBlank = text.trim() === ''

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    if (!isBlank) onSend()
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.shiftKey) submit(event)
    if (event.key === 'Escape') onEscape()
  }

  return (
    <form className="composer" onSubmit={submit}>
      <textarea
        className="input"
        aria-label={label}
        placeholder={label}
        maxLength={LIMITS.commentLength}
        // biome-ignore lint/a11y/noAutofocus: it appears because its user has just asked to write
        autoFocus={autoFocus}
        readOnly={isSending}
        value={text}
        onChange={({ target }) => write(to, target.value)}
        onKeyDown={onKeyDown}
      />
      <button type="submit" className="button primary" aria-label="Send" aria-disabled={isBlank}>
        {isSending ? <LoaderCircle className="spinning" /> : <ArrowUp />}
      </button>
      <Problem text={problem} />
    </form>
  )
}
