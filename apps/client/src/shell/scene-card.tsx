import { atLeast, LIMITS, RETENTION_DAYS } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { useMutation } from '@tanstack/react-query'
import { Archive, Box, Copy, GitBranch, TextCursorInput, Trash2 } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { ROLE_NAMES } from '../features/sharing/grants.ts'
import { sceneUrl } from '../kernel/address.ts'
import { type Action, ActionMenu } from '../ui/action-menu.tsx'
import { Avatar } from '../ui/avatar.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Entry } from '../ui/entry.tsx'
import { Problem } from '../ui/problem.tsx'
import { timeAgo } from '../ui/times.ts'
import { toast } from '../ui/toasts.ts'
import { messageOf } from '../ui/wording.ts'
import type { HomeScene } from './scene-list.ts'

interface Props {
  scene: HomeScene
  /** Without these it is itself a branch, and is drawn as a row. */
  branches?: HomeScene[]
  /** The client that may make scenes. */
  maker: HttpClient | undefined
  refresh(): Promise<void>
}

export function SceneCard({ scene, branches, maker, refresh }: Props) {
  const { id, name, role, changedAt, http, token } = scene
  const [doing, setDoing] = useState<'renaming' | 'deleting'>()
  const menuButton = useRef<HTMLButtonElement>(null)

  function rename(text: string) {
    if (!text.trim()) return 'A scene needs a name.'
    if (text.trim() === name) return undefined
    return renameUnlessStale(text.trim()).catch((error) => `Not renamed. ${messageOf(error)}`)
  }

  /** The home page hears no news, so the card may be older than the scene's name. */
  async function renameUnlessStale(next: string) {
    const current = (await http.listScenes(id)).scenes[0]?.name ?? name
    const isStale = current !== name && current !== next
    if (!isStale) await http.renameScene(id, next)
    await refresh()
    return isStale
      ? `Someone has renamed it “${current}” meanwhile. Enter uses your name, and Esc keeps theirs.`
      : undefined
  }

  function duplicate(maker: HttpClient) {
    const dismiss = toast({ tone: 'busy', text: `Duplicating “${name}”…` })
    maker
      .duplicateScene(id, { token })
      .then(refresh, (error) => toast({ tone: 'problem', text: `“${name}” was not duplicated. ${messageOf(error)}` }))
      .finally(dismiss)
  }

  const setArchived = (isArchived: boolean) => () =>
    http
      .branches(id)
      .setArchived(id, isArchived)
      .then(refresh, (error) => toast({ tone: 'problem', text: messageOf(error) }))

  function finish(by?: 'key' | 'leaving') {
    if (by === 'key') menuButton.current?.focus()
    setDoing(undefined)
  }

  const actions: Action[] = [
    ['Rename', TextCursorInput, atLeast(role, 'editor') && (() => setDoing('renaming'))],
    ['Duplicate', Copy, maker && (() => duplicate(maker))],
    ['Delete', Trash2, role === 'owner' && (() => setDoing('deleting'))],
  ]
  if (!branches)
    actions.splice(-1, 0, [
      scene.archived ? 'Unarchive' : 'Archive',
      Archive,
      atLeast(role, 'editor') && setArchived(!scene.archived),
    ])
  return (
    <li className={branches ? 'scene-card' : 'branch-row'}>
      {branches ? <Thumbnail scene={scene} /> : <GitBranch className="muted" />}
      {branches && !scene.isMine && scene.owner && (
        <span className="scene-owner row">
          <Avatar {...scene.owner} />
          <span className="truncated">{scene.owner.name}</span>
        </span>
      )}
      <div className="scene-card-text">
        {doing === 'renaming' ? (
          <Entry
            label="New name"
            value={name}
            maxLength={LIMITS.sceneNameLength}
            takesFocus
            onEnter={rename}
            onDone={finish}
          />
        ) : (
          <>
            <a className="truncated" href={sceneUrl(id)} title={name}>
              {name}
            </a>
            <span className="muted truncated">
              Edited <time dateTime={changedAt}>{timeAgo(changedAt)}</time>
              {role !== 'owner' && ` · ${ROLE_NAMES[role]}`}
            </span>
          </>
        )}
      </div>
      <ActionMenu ref={menuButton} of={name} actions={actions} />
      {doing === 'deleting' && <DeleteDialog scene={scene} branches={branches} refresh={refresh} onClose={finish} />}
      {branches?.[0] && <BranchRows scene={scene} branches={branches} maker={maker} refresh={refresh} />}
    </li>
  )
}

function BranchRows({ scene, branches = [], ...rest }: Props) {
  const archived = branches.filter((branch) => branch.archived)
  const rowsOf = (some: HomeScene[], label: string) => (
    <ul aria-label={`${label} of ${scene.name}`}>
      {some.map((branch) => (
        <SceneCard key={branch.id} scene={branch} {...rest} />
      ))}
    </ul>
  )
  return (
    <div className="branch-rows">
      {rowsOf(
        branches.filter((branch) => !branch.archived),
        'Branches',
      )}
      {archived.length > 0 && (
        <details>
          <summary className="muted">{archived.length} archived</summary>
          {rowsOf(archived, 'Archived branches')}
        </details>
      )}
    </div>
  )
}

function DeleteDialog({ scene, branches = [], refresh, onClose }: Omit<Props, 'maker'> & { onClose(): void }) {
  const { isPending, error, mutate } = useMutation({ mutationFn: () => scene.http.deleteScene(scene.id).then(refresh) })
  const remove = () => isPending || mutate()
  return (
    <Dialog
      title={`Delete “${scene.name}”?`}
      description={`It closes for everyone. For ${RETENTION_DAYS.deletedScene} days you can bring it back from “Recently deleted” on this page.`}
      size="small"
      onClose={onClose}
    >
      {branches.length > 0 && (
        <p>
          Its branches are not deleted. They stay on this page as scenes of their own, and can be merged only if it is
          brought back: {branches.map(({ name }) => `“${name}”`).join(', ')}.
        </p>
      )}
      <Problem text={error?.message} />
      <div className="row">
        <span className="grow" />
        <button type="button" className="button" onClick={() => onClose()}>
          Cancel
        </button>
        <button type="button" className="button danger" aria-disabled={isPending} onClick={remove}>
          Delete scene
        </button>
      </div>
    </Dialog>
  )
}

/** An `<img>` cannot send a token, so the picture is fetched, once it has been scrolled to. */
function Thumbnail({ scene: { id, http, hasThumbnail } }: { scene: HomeScene }) {
  const frame = useRef<HTMLDivElement>(null)
  const [image, setImage] = useState<Blob>()
  const [url, setUrl] = useState<string>()

  useEffect(() => {
    if (!hasThumbnail || image || !frame.current) return
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return
      observer.disconnect()
      // Without it, the card keeps its placeholder.
      http.downloadThumbnail(id).then(setImage, () => {})
    })
    observer.observe(frame.current)
    return () => observer.disconnect()
  }, [id, http, hasThumbnail, image])

  useEffect(() => {
    if (!image) return
    const made = URL.createObjectURL(image)
    setUrl(made)
    return () => URL.revokeObjectURL(made)
  }, [image])

  return (
    <div ref={frame} className="thumbnail">
      {url ? <img src={url} alt="" /> : <Box />}
    </div>
  )
}
