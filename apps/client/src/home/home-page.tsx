import { LIMITS } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { Box, Plus, UserPlus } from 'lucide-react'
import { type SubmitEvent, useMemo, useState } from 'react'
import { sceneUrl } from '../app/address.ts'
import { GrantManager } from '../sharing/grant-manager.tsx'
import { invitationsOf } from '../sharing/grants.ts'
import { Dialog } from '../ui/dialog.tsx'
import { useRequest } from '../ui/use-request.ts'
import './home-page.css'

interface Props {
  scenes: { id: string; name: string; createdAt: string }[]
  /** The client that may make scenes, and the one that may invite members. */
  maker: HttpClient | undefined
  admin: HttpClient | undefined
}

export function HomePage({ scenes, maker, admin }: Props) {
  return (
    <main className="home stack">
      <header className="row">
        <img src="favicon.svg" alt="" width={26} height={26} />
        <h1 className="grow">Manyhands</h1>
        {admin && <InviteButton admin={admin} />}
      </header>
      {maker ? (
        <NewScene maker={maker} />
      ) : (
        <p className="muted">To make scenes of your own, ask whoever runs this server for an invitation.</p>
      )}
      <h2 className="caption">My scenes</h2>
      {scenes.length === 0 && <p className="muted">None yet. Name one above to begin.</p>}
      <ul className="stack">
        {scenes.map(({ id, name, createdAt }) => (
          <li key={id}>
            <a className="row" href={sceneUrl(id)}>
              <Box />
              <span className="grow truncated">{name}</span>
              <time className="muted" dateTime={createdAt}>
                {new Date(createdAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
              </time>
            </a>
          </li>
        ))}
      </ul>
    </main>
  )
}

function NewScene({ maker }: { maker: HttpClient }) {
  const [name, setName] = useState('')
  const { isBusy, problem, send } = useRequest()
  function create(event: SubmitEvent) {
    event.preventDefault()
    send(async () => location.assign(sceneUrl((await maker.createScene(name.trim() || 'Untitled scene')).id)))
  }
  return (
    <>
      <form className="row" onSubmit={create}>
        <input
          className="input grow"
          aria-label="Name of the new scene"
          placeholder="Name a new scene"
          maxLength={LIMITS.sceneNameLength}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <button type="submit" className="button primary" disabled={isBusy}>
          <Plus />
          Create scene
        </button>
      </form>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  )
}

function InviteButton({ admin }: { admin: HttpClient }) {
  const invitations = useMemo(() => invitationsOf(admin), [admin])
  const trigger = (
    <button type="button" className="button">
      <UserPlus />
      Invite members
    </button>
  )
  return (
    <Dialog
      title="Invite members"
      description="A member can make scenes, and owns those that they make."
      trigger={trigger}
    >
      <GrantManager grants={invitations} />
    </Dialog>
  )
}
