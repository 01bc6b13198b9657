import { LIMITS, type Role } from '@manyhands/protocol'
import { useMutation } from '@tanstack/react-query'
import { type SubmitEvent, useState } from 'react'
import { SwitchField } from '../../ui/fields.tsx'
import { Problem } from '../../ui/problem.tsx'
import { ExpiryChoice, expiryIn, RoleChoice } from './choices.tsx'
import { formatTime, type Grants, mayLackHistory } from './grants.ts'
import { focus } from './question.tsx'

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
    mutationFn: () => grants.issue({ label: label.trim(), role, history, expiresAt: expiryIn(hours) }),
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
          ref={focus}
          className="input grow"
          aria-label="Who it is for"
          placeholder="Who is it for?"
          maxLength={LIMITS.sceneNameLength}
          value={label}
          onChange={({ target }) => setLabel(target.value)}
        />
        {grants.noun === 'link' && <RoleChoice label="Role" role={role} onChange={setRole} />}
        <ExpiryChoice hours={hours} onChange={setHours} longest={latestExpiry ? 'As long as mine' : undefined} />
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
