import { LIMITS } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { useMutation } from '@tanstack/react-query'
import { Plus, SearchX, Shapes, ShieldCheck } from 'lucide-react'
import { type SubmitEvent, useEffect, useState } from 'react'
import { useStore } from 'zustand'
import { SceneFromFiles } from '../features/importing/scene-from-files.tsx'
import { identity } from '../features/people/identity.ts'
import { IdentityFields, MemberFields } from '../features/people/identity-fields.tsx'
import { InviteButton } from '../features/sharing/invite-button.tsx'
import { SignInButton, useSignInOptions } from '../features/sign-in/sign-in-button.tsx'
import { ADMIN_URL, sceneUrl } from '../kernel/address.ts'
import { Avatar } from '../ui/avatar.tsx'
import { EmptyState } from '../ui/empty-state.tsx'
import { ListStatus } from '../ui/list.tsx'
import { PageFrame } from '../ui/page-frame.tsx'
import { Popover } from '../ui/popover.tsx'
import { Problem } from '../ui/problem.tsx'
import { SearchBox } from '../ui/search-box.tsx'
import { matcherOf } from '../ui/text-search.ts'
import { toastProblem } from '../ui/toasts.ts'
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
  const [search, setSearch] = useState('')
  const hasProvider = Boolean(useSignInOptions().data?.provider)
  const matches = matcherOf(search)
  const found = groupBranches(scenes).filter(({ scene, branches }) =>
    matches([scene.name, scene.owner?.name, ...branches.map(({ name }) => name)].join(' ')),
  )
  const section = (title: string, isMine: boolean) => (
    <SceneSection
      title={title}
      families={found.filter(({ scene }) => scene.isMine === isMine)}
      maker={maker}
      refresh={refresh}
    />
  )
  const extra = (
    <>
      {admin && <InviteButton admin={admin} />}
      {admin && (
        <a className="button" href={ADMIN_URL}>
          <ShieldCheck />
          Admin
        </a>
      )}
      {!account.current && <SignInButton onFailure={({ message }) => toastProblem(message)} />}
      <AccountMenu {...account} />
      <OwnAvatar {...account} />
    </>
  )
  return (
    <PageFrame extra={extra}>
      <div className="home-heading row">
        <SearchBox label="Search scenes" placeholder="Search scenes" query={search} onSearch={setSearch} />
        <SceneFromFiles maker={maker} />
        {maker && <NewScene maker={maker} />}
      </div>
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
          Create one, then share it to build it together.
        </EmptyState>
      )}
      {scenes.length > 0 && found.length === 0 && (
        <EmptyState icon={SearchX} title="No scene matches">
          The search goes by the names of scenes, their branches and their owners.
        </EmptyState>
      )}
      {section('My scenes', true)}
      {section(admin ? 'Members’ scenes' : 'Shared with me', false)}
      {!maker && !problem && (
        <p className="muted">
          To make scenes of your own, {hasProvider ? 'sign in' : 'ask whoever runs this server for an invitation'}.
        </p>
      )}
      <DeletedScenes scenes={deleted} refresh={refresh} />
    </PageFrame>
  )
}

export function LoadingHome() {
  return (
    <PageFrame>
      <div className="scene-grid" role="status" aria-label="Loading your scenes" aria-busy>
        {[1, 2, 3].map((key) => (
          <div key={key} className="scene-card">
            <div className="thumbnail" />
          </div>
        ))}
      </div>
    </PageFrame>
  )
}

const CARDS_AT_A_TIME = 24

interface SectionProps extends Pick<Props, 'maker' | 'refresh'> {
  title: string
  families: ReturnType<typeof groupBranches>
}

function SceneSection({ title, families, ...rest }: SectionProps) {
  const [count, setCount] = useState(CARDS_AT_A_TIME)
  if (families.length === 0) return null
  return (
    <section className="home-section stack" aria-label={title}>
      <h2>{title}</h2>
      <ul className="scene-grid">
        {families.slice(0, count).map((family) => (
          <SceneCard key={family.scene.id} {...family} {...rest} />
        ))}
      </ul>
      <ListStatus items={families} showMore={families.length > count ? () => setCount(2 * count) : undefined} />
    </section>
  )
}

function OwnAvatar({ current, refresh }: AccountsProps) {
  const local = useStore(identity)
  const me = current?.access.kind === 'member' ? current.access : local
  const avatar = (
    <button type="button" className="button quiet">
      <Avatar {...me} />
    </button>
  )
  return (
    <Popover title="Your name and colour" trigger={avatar}>
      <h2 className="caption">Others see you as</h2>
      {current && me !== local ? (
        <MemberFields {...me} http={current.http} onSaved={refresh} />
      ) : (
        <IdentityFields {...me} />
      )}
    </Popover>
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
