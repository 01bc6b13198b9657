import { Check, ChevronDown, ChevronUp, MapPin, MessageCircle, MessageCirclePlus, Trash2, Undo2 } from 'lucide-react'
import { Vector3 } from 'three'
import type { Editor } from '../../editor/editor.ts'
import { activeEntity } from '../../selection/selection.ts'
import type { Tool } from '../../tools/tool-state.ts'
import { messageOf, toast } from '../../ui/toasts.ts'
import { reveal } from '../../viewport/framing.ts'
import { worldBounds } from '../../world/bounds.ts'
import { actsAs } from '../access.ts'
import { openDialog, review } from '../state.ts'
import { commenting } from './commenting.ts'
import { spotAt } from './spots.ts'
import { goToThread, listedThreads, mayDelete, openThread, showThread } from './threads.ts'

export function installCommentCommands(editor: Editor, tool: Tool) {
  const { commands, state, viewport } = editor
  const canPin = () => actsAs(editor, 'commenter') && !state.getState().isPreviewing
  const isCommenting = () => state.getState().tool === 'commenting'
  const hasThreads = () => Boolean(listedThreads()?.length)

  state.subscribe(() => isCommenting() && !canPin() && tool.rest())

  commands.add(
    {
      id: 'comment.tool',
      title: 'Comment',
      icon: MessageCircle,
      keys: ['C'],
      isEnabled: canPin,
      isActive: isCommenting,
      run() {
        if (isCommenting()) tool.rest()
        else if (tool.putAway()) tool.enter(commenting(tool))
        viewport.invalidate()
      },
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
      isActive: () => review.getState().showsPins,
      run: () => review.setState(({ showsPins }) => ({ showsPins: !showsPins })),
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
        if (thread) openDialog({ kind: 'delete-comment', comment: thread })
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
  review.setState({ draft: spotAt(editor, entity, bounds.getCenter(new Vector3()).setY(bounds.max.y)) })
}

function step(editor: Editor, by: 1 | -1) {
  const threads = listedThreads() ?? []
  const at = threads.findIndex(({ id }) => id === review.getState().openThread)
  const thread = threads.at(at < 0 ? Math.min(by, 0) : (at + by) % threads.length)
  if (!thread) return
  showThread(editor, thread)
  goToThread(editor, thread)
}

function resolving(editor: Editor, resolved: boolean) {
  return {
    isEnabled: () => actsAs(editor, 'commenter') && openThread()?.resolved === !resolved,
    run() {
      const thread = openThread()
      if (!thread) return
      editor.room.review.resolve(thread.id, resolved).then(
        () => review.setState(({ openThread }) => ({ openThread: openThread === thread.id ? undefined : openThread })),
        (error) => toast({ tone: 'problem', text: messageOf(error) }),
      )
    },
  }
}
