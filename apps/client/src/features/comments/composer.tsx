import { LIMITS } from '@manyhands/protocol'
import { useMutation } from '@tanstack/react-query'
import { ArrowUp, LoaderCircle } from 'lucide-react'
import { type KeyboardEvent, type SyntheticEvent, useState } from 'react'
import { Problem } from '../../ui/problem.tsx'

/** Text that has not been sent outlives its field, as when another tab of the dock is opened. */
const unsent = new Map<string, string>()

interface Props {
  /** Which unsent text is this field's. */
  name: string
  label: string
  autoFocus?: boolean
  onSend(text: string): Promise<unknown>
  onEscape(): void
}

/** Enter sends, and Shift+Enter starts a new line. The text stays until the server has it. */
export function Composer({ name, label, autoFocus, onSend, onEscape }: Props) {
  const [text, setText] = useState(unsent.get(name) ?? '')
  const { isPending, error, mutate: send } = useMutation({ mutationFn: onSend, onSuccess: () => write('') })
  const isBlank = text.trim() === ''

  function write(next: string) {
    unsent.set(name, next)
    setText(next)
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    if (!isBlank && !isPending) send(text.trim())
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
        readOnly={isPending}
        value={text}
        onChange={({ target }) => write(target.value)}
        onKeyDown={onKeyDown}
      />
      <button type="submit" className="button primary" aria-label="Send" aria-disabled={isBlank}>
        {isPending ? <LoaderCircle className="spinning" /> : <ArrowUp />}
      </button>
      <Problem text={error ? `Not sent. ${error.message}` : undefined} />
    </form>
  )
}
