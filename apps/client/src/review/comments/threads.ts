import type { Comment, Thread } from '@manyhands/protocol'
import { Vector3 } from 'three'
import { openPanel } from '../../editor/docks.ts'
import type { Editor } from '../../editor/editor.ts'
import { actsAs } from '../access.ts'
import { keepFresh } from '../lists/keep-fresh.ts'
import { loadFirst } from '../lists/pages.ts'
import { review } from '../state.ts'
import { pixelInView, worldPointOf } from './spots.ts'

/** Every thread is loaded, since any of them may have a pin in view. */
export function installThreads({ room }: Editor) {
  const loadAll = async () => {
    const { items } = await loadFirst<Thread>(Infinity, async (page) => {
      const { comments, next } = await room.review.comments(page)
      return { items: comments, next }
    })
    return items
  }
  keepFresh(room, 'comments', loadAll, (answer) =>
    review.setState(({ threads }) => ({ threads: { ...threads, ...answer } })),
  )
}

/** Those that the panel lists: the open ones, or the resolved. One being read stays, whoever resolves it. */
export function listedThreads() {
  const { threads, listsResolved, openThread } = review.getState()
  return threads.value?.filter(({ id, resolved }) => resolved === listsResolved || id === openThread)
}

export const openThread = () => listedThreads()?.find(({ id }) => id === review.getState().openThread)

export const mayDelete = (editor: Editor, { author }: Comment) =>
  actsAs(editor, author.person === editor.room.person ? 'commenter' : 'owner')

export function showThread(editor: Editor, { id, resolved }: Thread) {
  review.setState({ openThread: id, listsResolved: resolved })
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
