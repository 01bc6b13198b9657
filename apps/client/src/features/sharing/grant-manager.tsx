import { useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { Problem } from '../../ui/problem.tsx'
import { CopyField } from './copy-field.tsx'
import { GrantForm } from './grant-form.tsx'
import { describeTerms, formatTime, type Grant, type Grants, REMOVAL } from './grants.ts'
import { Question } from './question.tsx'
import './sharing.css'

interface Props {
  grants: Grants
  /** The link or the invitation that this page came by. The admin has none. */
  own?: { id: string; expiresAt: string | null }
}

const nameOf = ({ label, createdAt }: Grant) => label || `Made ${formatTime(createdAt)}`

export function GrantManager({ grants, own }: Props) {
  const [issued, setIssued] = useState<{ id: string; url: string }>()
  const [asked, setAsked] = useState<string>()
  const list = useQuery({ queryKey: ['grants', grants.noun], queryFn: grants.list })
  const revoke = useMutation({ mutationFn: grants.revoke, onSuccess: () => list.refetch() })
  const listed = list.data ?? []
  const latest = listed.find(({ id }) => id === issued?.id)

  function onIssued(next: { id: string; url: string }) {
    setIssued(next)
    return list.refetch()
  }

  return (
    <>
      <GrantForm grants={grants} latestExpiry={own?.expiresAt} onIssued={onIssued} />
      <Problem text={(revoke.error ?? list.error)?.message} />
      {issued && latest && (
        <div className="issued stack">
          <p className="row">
            <b className="grow truncated">{latest.label ? `For ${latest.label}` : `New ${grants.noun}`}</b>
            <b>{describeTerms(latest)}</b>
          </p>
          <CopyField key={issued.id} url={issued.url} />
          <p className="muted">Copy it now: it is not shown again.</p>
        </div>
      )}
      {listed.length > 0 && (
        <ul className="grant-list">
          {listed.map((grant) => (
            <li key={grant.id}>
              <div className="row">
                <span className="truncated" title={grant.issuer?.label && `Made by ${grant.issuer.label}`}>
                  {nameOf(grant)}
                </span>
                {grant.id === own?.id && <span className="own-mark">Your link</span>}
                <span className="grow grant-terms muted">{describeTerms(grant)}</span>
                <button
                  type="button"
                  className="button"
                  aria-expanded={grant.id === asked}
                  onClick={() => setAsked(grant.id)}
                >
                  Revoke…
                </button>
              </div>
              {grant.id === asked && (
                <Question
                  text={questionOf(grant, listed, own?.id)}
                  verb={grants.noun === 'link' ? 'Revoke link' : 'Remove member'}
                  onCancel={() => setAsked(undefined)}
                  onConfirm={() => revoke.isPending || revoke.mutate(grant.id)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  )
}

function questionOf(grant: Grant, all: Grant[], ownId: string | undefined) {
  if (!grant.role) return `Remove this member? ${REMOVAL}`
  const ending = [grant]
  for (const { id } of ending) ending.push(...all.filter(({ issuer }) => issuer?.id === id))
  const others = ending.length - 1
  return [
    'Put out everyone who came by this link?',
    others > 0 &&
      (others === 1 ? '1 link that was made with it ends too.' : `${others} links that were made with it end too.`),
    ending.some(({ id }) => id === ownId) && 'You lose your own access.',
  ]
    .filter(Boolean)
    .join(' ')
}
