import type { DeletedScene } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { useMutation } from '@tanstack/react-query'
import { ArchiveRestore, Trash2 } from 'lucide-react'
import { HOME_URL } from '../kernel/address.ts'
import { FormDialog, showDialog } from '../ui/form-dialog.tsx'
import { NoticePage } from '../ui/notice-page.tsx'
import { Problem } from '../ui/problem.tsx'
import { timeAgo } from '../ui/times.ts'

/** With a client that may bring it back. */
export type RecoverableScene = DeletedScene & { http: HttpClient }

/** What any of these clients may bring back, the latest deletion first. */
export async function recoverableBy(clients: HttpClient[]): Promise<RecoverableScene[]> {
  // A token that has ended has nothing to bring back.
  const lists = await Promise.allSettled(
    clients.map(async (http) => (await http.listDeletedScenes()).scenes.map((scene) => ({ ...scene, http }))),
  )
  const all = lists.flatMap((list) => (list.status === 'fulfilled' ? list.value : []))
  return [...new Map(all.map((scene) => [scene.id, scene])).values()].sort((a, b) =>
    b.deletedAt.localeCompare(a.deletedAt),
  )
}

const dayOf = (time: string) => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' })

export function DeletedScenes({ scenes, refresh }: { scenes: RecoverableScene[]; refresh(): Promise<void> }) {
  if (scenes.length === 0) return null
  return (
    <details className="deleted-scenes">
      <summary>Recently deleted ({scenes.length})</summary>
      <ul>
        {scenes.map((scene) => (
          <DeletedRow key={scene.id} scene={scene} refresh={refresh} />
        ))}
      </ul>
    </details>
  )
}

function DeletedRow({ scene, refresh }: { scene: RecoverableScene; refresh(): Promise<void> }) {
  const { id, name, deletedAt, keptUntil, http } = scene
  const askToErase = () =>
    showDialog(
      <FormDialog
        title={`Delete “${name}” for good?`}
        description="Its history, comments and links go with it. This cannot be undone."
        verb="Delete for good"
        size="small"
        isDestructive
        onSubmit={() => http.deleteScene(id, { forGood: true }).then(refresh)}
      />,
    )
  return (
    <li className="row">
      <div className="scene-card-text grow">
        <span className="truncated" title={name}>
          {name}
        </span>
        <span className="muted truncated">
          Deleted {timeAgo(deletedAt)} · kept until {dayOf(keptUntil)}
        </span>
      </div>
      <BringBack scene={scene} onDone={refresh} />
      <button type="button" className="button quiet" aria-label={`Delete for good: ${name}`} onClick={askToErase}>
        <Trash2 />
        Delete for good
      </button>
    </li>
  )
}

function BringBack({ scene, onDone }: { scene: RecoverableScene; onDone(): unknown }) {
  const { isPending, error, mutate } = useMutation({
    mutationFn: () => scene.http.undeleteScene(scene.id).then(onDone),
  })
  return (
    <>
      <Problem text={error?.message} />
      <button
        type="button"
        className="button"
        aria-label={`Bring back ${scene.name}`}
        aria-disabled={isPending}
        onClick={() => isPending || mutate()}
      >
        <ArchiveRestore />
        Bring back
      </button>
    </>
  )
}

/** `scene` is given to whoever may bring it back. */
export function DeletedScenePage({ scene }: { scene: RecoverableScene | undefined }) {
  const actions = (
    <div className="row">
      {scene && <BringBack scene={scene} onDone={() => location.reload()} />}
      <a className="button" href={HOME_URL}>
        Go to the home page
      </a>
    </div>
  )
  return (
    <NoticePage icon={Trash2} title="This scene has been deleted" action={actions}>
      {scene
        ? `You can bring “${scene.name}” back until ${dayOf(scene.keptUntil)}, with its history and its links.`
        : 'Its owner can bring it back for a while, and your link will then work again.'}
    </NoticePage>
  )
}
