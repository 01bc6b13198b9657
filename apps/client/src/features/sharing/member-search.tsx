import type { ListedMember } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { Avatar } from '../../ui/avatar.tsx'
import { Problem } from '../../ui/problem.tsx'
import { SearchBox } from '../../ui/search-box.tsx'
import { focus } from './question.tsx'
import './sharing.css'

const MOST_SHOWN = 4

interface Props {
  http: HttpClient
  /** The ids of those who are not to be offered. */
  except: readonly (string | undefined)[]
  /** Beside the search box. */
  children?: ReactNode
  /** What can be done with one who is found. */
  action(member: ListedMember): ReactNode
}

export function MemberSearch({ http, except, children, action }: Props) {
  const [search, setSearch] = useState('')
  const { data, error } = useQuery({
    queryKey: ['members', search],
    queryFn: () => http.members.list({ search }),
    placeholderData: keepPreviousData,
  })
  const found = data?.members.filter(({ id }) => !except.includes(id)) ?? []
  const hasMore = found.length > MOST_SHOWN || Boolean(data?.next)
  return (
    <>
      <div className="row">
        <SearchBox
          ref={focus}
          className="grow"
          label="Find a member"
          placeholder="Find a member by name or e-mail"
          query={search}
          onSearch={setSearch}
        />
        {children}
      </div>
      <Problem text={error?.message} />
      {found.length > 0 && (
        <ul className="member-list" aria-label="Members found">
          {found.slice(0, MOST_SHOWN).map((member) => (
            <li key={member.id} className="row">
              <MemberLabel member={member} />
              {action(member)}
            </li>
          ))}
        </ul>
      )}
      {hasMore && <p className="muted">Search to find the others.</p>}
      {data && found.length === 0 && !hasMore && (
        <p className="muted">{search ? 'No other member has that name or address.' : 'There are no other members.'}</p>
      )}
    </>
  )
}

export function MemberLabel({ member: { name, color, email }, note }: { member: ListedMember; note?: string }) {
  return (
    <>
      <Avatar name={name} color={color} />
      <span className="grow member-text">
        <span className="truncated">
          {name} {note && <span className="own-mark">{note}</span>}
        </span>
        {email && <span className="truncated muted">{email}</span>}
      </span>
    </>
  )
}
