import { LIMITS, type Role } from '@manyhands/protocol'
import { useMutation, useQuery } from '@tanstack/react-query'
import { type SubmitEvent, useState } from 'react'
import { Problem } from '../../ui/problem.tsx'
import { CopyField } from './copy-field.tsx'
import { type Grant, type Grants, ROLE_NAMES } from './grants.ts'
import './sharing.css'

const HOUR_MS = 3_600_000
const LIFETIMES_H = { 'Never expires': 0, 'For an hour': 1, 'For a day': 24, 'For a week': 168, 'For 30 days': 720 }

export function GrantManager({ grants }: { grants: Grants }) {
  const [issued, setIssued] = useState<{ id: string; url: string }>()
  const list = useQuery({ queryKey: ['grants', grants.noun], queryFn: grants.list })
  const listed = list.data ?? []
  // Issuing and revoking share one mutation, so that the problem shown is always the latest request's.
  const change = useMutation({
    mutationFn: (request: () => Promise<void>) => request(),
    onSuccess: () => list.refetch(),
  })

  const isBusy = list.isPending || change.isPending

  function issue(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    if (isBusy) return
    const { label = '', role, hours } = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>
    const expiresAt = Number(hours) > 0 ? new Date(Date.now() + Number(hours) * HOUR_MS).toISOString() : null
    change.mutate(() => grants.issue({ label, role: role as Role, expiresAt }).then(setIssued))
  }

  return (
    <>
      <form className="grant-form row" onSubmit={issue}>
        <input
          className="input grow"
          name="label"
          aria-label="Who it is for"
          placeholder="Who is it for?"
          maxLength={LIMITS.sceneNameLength}
        />
        {grants.noun === 'link' && (
          <select className="input" name="role" aria-label="Role">
            {Object.entries(ROLE_NAMES).map(([role, text]) => (
              <option key={role} value={role}>
                {text}
              </option>
            ))}
          </select>
        )}
        <select className="input" name="hours" aria-label="Expiry">
          {Object.entries(LIFETIMES_H).map(([text, hours]) => (
            <option key={text} value={hours}>
              {text}
            </option>
          ))}
        </select>
        <button type="submit" className="button primary" aria-disabled={isBusy}>
          Create {grants.noun}
        </button>
      </form>
      <Problem text={(change.error ?? list.error)?.message} />
      {issued && listed.some(({ id }) => id === issued.id) && (
        <div className="issued stack">
          <p>Copy it now: it is not shown again.</p>
          <CopyField key={issued.id} url={issued.url} />
        </div>
      )}
      {listed.length > 0 && (
        <ul className="grant-list">
          {listed.map((grant) => (
            <li key={grant.id} className="row">
              <span className="grow truncated">{grant.label || `Made ${formatTime(grant.createdAt)}`}</span>
              <span className="muted">{describeTerms(grant)}</span>
              <button type="button" className="button" onClick={() => change.mutate(() => grants.revoke(grant.id))}>
                Revoke
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  )
}

const formatTime = (iso: string) => new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })

function describeTerms({ role, expiresAt }: Grant): string {
  const expiry = expiresAt && (Date.parse(expiresAt) > Date.now() ? `until ${formatTime(expiresAt)}` : 'expired')
  return [role && ROLE_NAMES[role], expiry].filter(Boolean).join(' · ')
}
