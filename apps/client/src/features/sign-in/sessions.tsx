import { countUnsentEdits, type HttpClient } from '@manyhands/sdk/internal'
import { useMutation, useQuery } from '@tanstack/react-query'
import { LogOut } from 'lucide-react'
import { showDialog } from '../../ui/form-dialog.tsx'
import { Problem } from '../../ui/problem.tsx'
import { shortTime } from '../../ui/times.ts'
import { signOut, unlessEnded } from './sign-out.ts'
import { UnsentDialog } from './unsent-dialog.tsx'

interface Props {
  http: HttpClient
  /** The id of this browser's session. */
  own: string
  onSignedOut(): Promise<void>
}

/** Where a member is signed in, and the way to end each. */
export function Sessions({ http, own, onSignedOut }: Props) {
  const list = useQuery({ queryKey: ['sessions', own], queryFn: () => http.members.sessions() })
  async function leave() {
    const count = await countUnsentEdits()
    const onSignOut = () => signOut().then(onSignedOut)
    return count > 0 ? showDialog(<UnsentDialog http={http} count={count} onSignOut={onSignOut} />) : onSignOut()
  }
  const end = useMutation({
    async mutationFn(id: string) {
      if (id === own) return leave()
      await http.members.endSession(id).catch(unlessEnded)
      await list.refetch()
    },
  })
  const others = list.data?.sessions.filter(({ id }) => id !== own) ?? []
  return (
    <>
      <button type="button" className="button" onClick={() => end.mutate(own)}>
        <LogOut />
        Sign out
      </button>
      {others.length > 0 && <h2 className="caption">Also signed in elsewhere</h2>}
      {others.map(({ id, createdAt }) => (
        <div key={id} className="row">
          <span className="grow">Since {shortTime(createdAt)}</span>
          <button
            type="button"
            className="button"
            aria-label={`End the session since ${shortTime(createdAt)}`}
            onClick={() => end.mutate(id)}
          >
            End
          </button>
        </div>
      ))}
      <Problem text={(end.error ?? list.error)?.message} />
    </>
  )
}
