import { LIMITS, type Role } from '@manyhands/protocol'
import { useMutation } from '@tanstack/react-query'
import { type SubmitEvent, useState } from 'react'
import { SwitchField } from '../../ui/fields.tsx'
import { Problem } from '../../ui/problem.tsx'
import { formatTime, type Grants, mayLackHistory, ROLE_NAMES } from './grants.ts'

const HOUR_MS = 3_600_000
const LIFETIMES_H = { 'Never expires': 0, 'For an hour': 1, 'For a day': 24, 'For a week': 168, 'For 30 days': 720 }

interface Props {
  grants: Grants
  /** When the issuer's own link or invitation ends, and so all that they make. */
  latestExpiry?: string | null
  onIssued(issued: { id: string; url: string }): Promise<unknown>
}

export function GrantForm({ grants, latestExpiry, onIssued }: Props) {
  const [label, setLabel] = useState('')
  const [role, setRole] = useState<Role>('editor')
  const [history, setHistory] = useState(false)
  const [hours, setHours] = useState(0)
  const issue = useMutation({
    mutationFn: () => {
      const expiresAt = hours > 0 ? new Date(Date.now() + hours * HOUR_MS).toISOString() : null
      return grants.issue({ label: label.trim(), role, history, expiresAt })
    },
    // Both were meant for one person. The next link starts without them.
    onSuccess: (issued) => {
      setLabel((typed) => (typed === label ? '' : typed))
      setHistory(false)
      return onIssued(issued)
    },
  })

  function submit(event: SubmitEvent) {
    event.preventDefault()
    if (!issue.isPending) issue.mutate()
  }

  return (
    <form className="stack" onSubmit={submit}>
      <div className="grant-form row">
        <input
          className="input grow"
          aria-label="Who it is for"
          placeholder="Who is it for?"
          maxLength={LIMITS.sceneNameLength}
          value={label}
          onChange={({ target }) => setLabel(target.value)}
        />
        {grants.noun === 'link' && (
          <select
            className="input"
            aria-label="Role"
            value={role}
            onChange={({ target }) => setRole(target.value as Role)}
          >
            {Object.entries(ROLE_NAMES).map(([choice, text]) => (
              <option key={choice} value={choice}>
                {text}
              </option>
            ))}
          </select>
        )}
        <select
          className="input"
          aria-label="Expiry"
          value={hours}
          onChange={({ target }) => setHours(Number(target.value))}
        >
          {Object.entries(LIFETIMES_H).map(([text, choice]) => (
            <option key={text} value={choice}>
              {choice === 0 && latestExpiry ? 'As long as mine' : text}
            </option>
          ))}
        </select>
        <button type="submit" className="button primary" aria-disabled={issue.isPending} onClick={ignoreSecondClick}>
          Create {grants.noun}
        </button>
      </div>
      {mayLackHistory(role) && (
        <SwitchField
          label="Include history: activity, checkpoints, comments and all that was deleted"
          value={history}
          onChange={setHistory}
        />
      )}
      {latestExpiry && (
        <p className="muted">Your own access ends on {formatTime(latestExpiry)}, and so do the links that you make.</p>
      )}
      <Problem text={issue.error?.message} />
    </form>
  )
}

/** A quick server has answered the first click of a double click before the second comes. */
const ignoreSecondClick = (event: { detail: number; preventDefault(): void }) =>
  event.detail > 1 && event.preventDefault()
