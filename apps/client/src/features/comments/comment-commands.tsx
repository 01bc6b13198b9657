import { Check, ChevronDown, ChevronUp, MapPin, MessageCircle, MessageCirclePlus, Trash2, Undo2 } from 'lucide-react'
import { Vector3 } from 'three'
import { actsAs, type Editor, showsPast } from '../../kernel/editor.ts'
import { reveal } from '../../kernel/framing.ts'
import { isNavigation } from '../../kernel/input.ts'
import { hasTravelled, type ToolState } from '../../kernel/pointer-tools.ts'
import { activeEntity } from '../../kernel/selection.ts'
import { worldBounds } from '../../render/world/bounds.ts'
import { raycast, toThreeRay } from '../../render/world/raycast.ts'
import { showDialog } from '../../ui/form-dialog.tsx'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { spotAt } from './anchors.ts'
import { comments } from './state.ts'
import { DeleteCommentDialog } from './thread-item.tsx'
import { goToThread, listedThreads, mayDelete, openThread, sendReply, showThread } from './threads.ts'

export function installCommentCommands(editor: Editor) {
  const { commands, state, tools } = editor
  const canPin = () => actsAs(editor, 'commenter') && !showsPast(editor)
  const isCommenting = () => tools.current.name === 'commenting'
  const hasThreads = () => Boolean(listedThreads()?.length)

  editor.changes.subscribe(['state', 'status'], () => isCommenting() && !canPin() && tools.rest())

  commands.add(
    {
      id: 'comment.tool',
      title: 'Comment',
      icon: MessageCircle,
      keys: ['C'],
      isEnabled: canPin,
      isActive: isCommenting,
      run: () => tools.toggle(commenting(editor)),
    },
    {
      id: 'comment.on-selection',
      title: 'Comment on the selection',
      icon: MessageCirclePlus,
      keys: ['Shift+C'],
      isEnabled: () => canPin() && state.getState().selection.size > 0,
      run: () => draftOnSelection(editor),
    },
    {
      id: 'comment.pins',
      title: 'Show comment pins',
      icon: MapPin,
      isActive: () => comments.getState().showsPins,
      run: () => comments.setState(({ showsPins }) => ({ showsPins: !showsPins })),
    },
    { id: 'comment.next', title: 'Next comment', icon: ChevronDown, isEnabled: hasThreads, run: () => step(editor, 1) },
    {
      id: 'comment.previous',
      title: 'Previous comment',
      icon: ChevronUp,
      isEnabled: hasThreads,
      run: () => step(editor, -1),
    },
    { id: 'thread.resolve', title: 'Resolve the thread', icon: Check, ...resolving(editor, true) },
    { id: 'thread.reopen', title: 'Reopen the thread', icon: Undo2, ...resolving(editor, false) },
    {
      id: 'thread.delete',
      title: 'Delete the thread…',
      icon: Trash2,
      isEnabled() {
        const thread = openThread()
        return thread !== undefined && mayDelete(editor, thread)
      },
      run() {
        const thread = openThread()
        if (thread) showDialog(<DeleteCommentDialog comment={thread} />)
      },
    },
  )
}

/** Without a pointer to say where, the pin goes on top. */
function draftOnSelection(editor: Editor) {
  const entity = activeEntity(editor)
  if (!entity) return
  const bounds = worldBounds(editor.world, [entity])
  reveal(editor, [entity])
  comments.setState({ draft: spotAt(editor, entity, bounds.getCenter(new Vector3()).setY(bounds.max.y)) })
}

function step(editor: Editor, by: 1 | -1) {
  const threads = listedThreads() ?? []
  const at = threads.findIndex(({ id }) => id === comments.getState().openThread)
  const thread = threads.at(at < 0 ? Math.min(by, 0) : (at + by) % threads.length)
  if (!thread) return
  showThread(editor, thread)
  goToThread(editor, thread)
}

function resolving(editor: Editor, resolved: boolean) {
  return {
    isEnabled: () => actsAs(editor, 'commenter') && openThread()?.resolved === !resolved,
    async run() {
      const thread = openThread()
      // Resolving closes the thread, so a reply that has been typed goes first.
      if (!thread || (resolved && !(await sendReply(editor, thread.id)))) return
      editor.room.review.resolve(thread.id, resolved).then(
        () =>
          comments.setState(({ openThread }) => ({ openThread: openThread === thread.id ? undefined : openThread })),
        (error) => toast({ tone: 'problem', text: messageOf(error) }),
      )
    },
  }
}

/** Waits for a click on an entity, and begins a comment there. The camera can be steered meanwhile. */
function commenting(editor: Editor): ToolState {
  let press: PointerEvent | undefined
  return {
    name: 'commenting',
    hints: { Click: 'pin a comment to an entity', Esc: 'cancel' },
    waitsForClick: true,
    cursor: () => 'crosshair',
    onPress(event) {
      press = event.isPrimary && !isNavigation(event) ? event : undefined
    },
    onMove(event) {
      if (press && hasTravelled(press, event)) press = undefined
    },
    onRelease(event) {
      if (!press) return
      press = undefined
      const hit = raycast(editor.world, toThreeRay(editor.viewport.rayAt(event)))
      if (!hit) return void toast({ tone: 'info', text: 'A comment is pinned to an entity. Click on one.' })
      editor.tools.rest()
      comments.setState({ draft: spotAt(editor, hit.id, hit.point) })
    },
  }
}
