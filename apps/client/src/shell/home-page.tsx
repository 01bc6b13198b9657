import { LIMITS } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { useMutation } from '@tanstack/react-query'
import { Plus, Shapes, UserPlus } from 'lucide-react'
import { type ReactNode, type SubmitEvent, useEffect, useMemo, useState } from 'react'
import { useStore } from 'zustand'
import { SceneFromFiles } from '../features/importing/scene-from-files.tsx'
import { identity } from '../features/people/identity.ts'
import { IdentityFields } from '../features/people/identity-fields.tsx'
import { GrantManager } from '../features/sharing/grant-manager.tsx'
import { invitationsOf } from '../features/sharing/grants.ts'
import { sceneUrl } from '../kernel/address.ts'
import { Avatar } from '../ui/avatar.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { EmptyState } from '../ui/empty-state.tsx'
import { ShownDialog } from '../ui/form-dialog.tsx'
import { Popover } from '../ui/popover.tsx'
import { Problem } from '../ui/problem.tsx'
import { AccountMenu, type AccountsProps } from './account.tsx'
import { DeletedScenes, type RecoverableScene } from './deleted-scenes.tsx'
import { SceneCard } from './scene-card.tsx'
import { groupBranches, type HomeScene } from './scene-list.ts'
import './home-page.css'

interface Props {
  scenes: HomeScene[]
  deleted: RecoverableScene[]
  /** The client that may make scenes, and the one that may invite members. */
  maker: HttpClient | undefined
  admin: HttpClient | undefined
  account: AccountsProps
  /** Why one of this browser's tokens could not be asked for its scenes. */
  problem: string | undefined
  refresh(): Promise<void>
}

export function HomePage({ scenes, deleted, maker, admin, account, problem, refresh }: Props) {
  return (
    <Frame
      extra={
        <>
          {admin && <InviteButton admin={admin} />}
          <AccountMenu {...account} />
        </>
      }
      action={
        <>
          <SceneFromFiles maker={maker} />
          {maker && <NewScene maker={maker} />}
        </>
      }
    >
      {problem && (
        <div className="row">
          <Problem text={`Some of your scenes could not be listed. ${problem}`} />
          <button type="button" className="button" onClick={refresh}>
            Try again
          </button>
        </div>
      )}
      {scenes.length === 0 && !problem && (
        <EmptyState icon={Shapes} title="No scenes yet">
          Create one, then share its link to build it together.
        </EmptyState>
      )}
      <ul className="scene-grid">
        {groupBranches(scenes).map(({ scene, branches }) => (
          <SceneCard key={scene.id} scene={scene} branches={branches} maker={maker} refresh={refresh} />
        ))}
      </ul>
      {!maker && !problem && (
        <p className="muted">To make scenes of your own, ask whoever runs this server for an invitation.</p>
      )}
      <DeletedScenes scenes={deleted} refresh={refresh} />
    </Frame>
  )
}

export function LoadingHome() {
  return (
    <Frame>
      <div className="scene-grid" role="status" aria-label="Loading your scenes" aria-busy>
        {[1, 2, 3].map((key) => (
          <div key={key} className="scene-card">
            <div className="thumbnail" />
          </div>
        ))}
      </div>
    </Frame>
  )
}

function Frame({ extra, action, children }: { extra?: ReactNode; action?: ReactNode; children: ReactNode }) {
  const me = useStore(identity)
  const avatar = (
    <button type="button" className="button quiet">
      <Avatar {...me} />
    </button>
  )
  return (
    <main className="home stack">
      <header className="row">
        <img src="favicon.svg" alt="" width={24} height={24} />
        <h1 className="grow">Manyhands</h1>
        {extra}
        <Popover title="Your name and colour" trigger={avatar}>
          <h2 className="caption">Others see you as</h2>
          <IdentityFields {...me} />
        </Popover>
      </header>
      <div className="home-heading row">
        <h2>My scenes</h2>
        {action}
      </div>
      {children}
      <ShownDialog />
    </main>
  )
}

function NewScene({ maker }: { maker: HttpClient }) {
  const [name, setName] = useState('')
  const {
    isPending,
    isSuccess,
    error,
    reset,
    mutate: createScene,
  } = useMutation({
    mutationFn: () => maker.createScene(name.trim() || 'Untitled scene'),
    onSuccess: ({ id }) => location.assign(sceneUrl(id)),
  })
  // This page stays up until the new scene's has loaded, and Back may bring it up as it was left.
  const isBusy = isPending || isSuccess
  useEffect(() => {
    addEventListener('pageshow', reset)
    return () => removeEventListener('pageshow', reset)
  }, [reset])
  function create(event: SubmitEvent) {
    event.preventDefault()
    if (!isBusy) createScene()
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
        <button type="submit" className="button primary" aria-disabled={isBusy}>
          <Plus />
          Create scene
        </button>
      </form>
      <Problem text={error?.message} />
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
