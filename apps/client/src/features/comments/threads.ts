import type { Comment, EntityId, Thread } from '@manyhands/protocol'
import { isAlive, lineage, type Scene } from '@manyhands/scene'
import { QueryObserver } from '@tanstack/react-query'
import { Vector3 } from 'three'
import { actsAs, type Editor } from '../../kernel/editor.ts'
import { nameOfEntity } from '../../kernel/names.tsx'
import { openPanel } from '../../kernel/panels.ts'
import { queryClient } from '../../kernel/server-queries.ts'
import { pixelInView } from '../../render/viewport/project.ts'
import { toast } from '../../ui/toasts.ts'
import { worldPointOf } from './anchors.ts'
import { comments } from './state.ts'
import { discard, send, unsentText, write } from './unsent.ts'

const MOST_PER_PAGE = 500

/** Every thread is loaded, since any of them may have a pin in view. */
export function installThreads(editor: Editor) {
  const { room } = editor
  async function loadAll() {
    const threads: Thread[] = []
    let cursor: string | undefined
    do {
      const page = await room.review.comments({ cursor, limit: MOST_PER_PAGE })
      threads.push(...page.comments)
      cursor = page.next ?? undefined
    } while (cursor)
    return threads
  }
  const query = new QueryObserver(queryClient, { queryKey: ['comments'], queryFn: loadAll })
  const retry = () => void query.refetch()
  query.subscribe(({ data, error }) => {
    const typedIn = comments.getState().threads.value?.filter(({ id }) => unsentText(`thread/${id}`)) ?? []
    comments.setState({ threads: { value: data, problem: error?.message, retry } })
    for (const thread of typedIn) if (data?.every(({ id }) => id !== thread.id)) rescueReply(editor, thread)
  })
}

/** Its thread has been deleted. The message holds the text until it is dismissed. */
function rescueReply(editor: Editor, thread: Thread) {
  const { id, entity, point } = thread
  const text = unsentText(`thread/${id}`)
  discard(`thread/${id}`)
  function run() {
    write(`entity/${entity}`, [unsentText(`entity/${entity}`), text].filter(Boolean).join('\n\n'))
    comments.setState({ draft: { entity, point } })
    goToThread(editor, thread)
  }
  const action = isAlive(editor.room.scene, entity) ? { label: 'Make it a new comment', run } : undefined
  toast({ tone: 'problem', text: 'The thread was deleted before your reply was sent.', details: [text], action })
}

/** Says whether nothing is left unsent in the thread. */
export const sendReply = ({ room }: Editor, thread: string) =>
  send(`thread/${thread}`, (text, id) => room.review.reply(thread, text, id))

/** A pin on a model's inner node is about the model, which is what the tree shows. */
export function subjectOf(scene: Scene, entity: EntityId) {
  const whole = lineage(scene, entity).find((id) => scene.value('contents', id)?.kind !== 'part')
  const isModel = whole !== undefined && scene.value('contents', whole)?.kind === 'model'
  return nameOfEntity(scene, isModel ? whole : entity)
}

/** Those that the panel lists: the open ones, or the resolved. One being read stays, whoever resolves it. */
export function listedThreads() {
  const { threads, listsResolved, openThread } = comments.getState()
  return threads.value?.filter(({ id, resolved }) => resolved === listsResolved || id === openThread)
}

export const openThread = () => listedThreads()?.find(({ id }) => id === comments.getState().openThread)

export const mayDelete = (editor: Editor, { author }: Comment) =>
  actsAs(editor, author.person === editor.room.person ? 'commenter' : 'owner')

export function showThread(editor: Editor, { id, resolved }: Thread) {
  comments.setState({ openThread: id, listsResolved: resolved })
  openPanel(editor, 'comments')
}

export function currentViewpoint({ viewport: { rig } }: Editor) {
  return { position: rig.position.toArray(), target: rig.target.toArray() }
}

/** Looks from where its author did. If the pin has left that view since, the camera goes after it. */
export function goToThread(editor: Editor, thread: Thread) {
  const { viewport } = editor
  const viewpoint = thread.viewpoint ?? currentViewpoint(editor)
  viewport.rig.jumpTo(viewpoint.position, viewpoint.target)
  const pin = worldPointOf(editor, thread)
  if (!pin || pixelInView(viewport.view, pin)) return
  const position = new Vector3(...viewpoint.position).sub(new Vector3(...viewpoint.target)).add(new Vector3(...pin))
  viewport.rig.jumpTo(position.toArray(), pin)
}
