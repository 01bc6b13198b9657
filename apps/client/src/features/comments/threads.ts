import type { Comment, Thread } from '@manyhands/protocol'
import { QueryObserver } from '@tanstack/react-query'
import { Vector3 } from 'three'
import { actsAs, type Editor } from '../../kernel/editor.ts'
import { openPanel } from '../../kernel/panels.ts'
import { queryClient } from '../../kernel/server-queries.ts'
import { pixelInView, worldPointOf } from './anchors.ts'
import { comments } from './state.ts'

const MOST_PER_PAGE = 500

/** Every thread is loaded, since any of them may have a pin in view. */
export function installThreads({ room }: Editor) {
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
  query.subscribe(({ data, error }) => comments.setState({ threads: { value: data, problem: error?.message, retry } }))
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
