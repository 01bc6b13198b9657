import type { Comment, Thread } from '@manyhands/protocol'
import { Vector3 } from 'three'
import { actsAs, type Editor } from '../../kernel/editor.ts'
import { openPanel } from '../../kernel/panels.ts'
import { keepFresh, loadFirst } from '../../kernel/server-queries.ts'
import { pixelInView, worldPointOf } from './anchors.ts'
import { comments } from './state.ts'

/** Every thread is loaded, since any of them may have a pin in view. */
export function installThreads({ room }: Editor) {
  const loadAll = async () => {
    const { items } = await loadFirst<Thread>(Infinity, async (page) => {
      const { comments: items, next } = await room.review.comments(page)
      return { items, next }
    })
    return items
  }
  keepFresh(room, 'comments', loadAll, (answer) =>
    comments.setState(({ threads }) => ({ threads: { ...threads, ...answer } })),
  )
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
