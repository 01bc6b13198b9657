import { MessageCircle } from 'lucide-react'
import { CommandButton } from '../../kernel/command-controls.tsx'
import type { Editor } from '../../kernel/editor.ts'
import { installCommentCommands } from './comment-commands.tsx'
import { CommentsPanel } from './comments-panel.tsx'
import { Pins } from './pins.tsx'
import { comments } from './state.ts'
import { installThreads } from './threads.ts'
import { UnreadCount } from './unread.tsx'

/** Threads of comments, each pinned to a point on an entity. */
export function activate(editor: Editor) {
  const { changes, overlays, panels, room, state } = editor
  if (room.role === 'viewer' && !room.seesHistory) return
  changes.track(comments)
  installThreads(editor)
  installCommentCommands(editor)
  // A draft is pinned to the present scene, so it goes when that leaves the screen.
  state.subscribe(({ readOnly }, before) => readOnly && !before.readOnly && comments.setState({ draft: undefined }))
  panels.add({
    id: 'comments',
    title: 'Comments',
    icon: MessageCircle,
    dock: 'right',
    order: 30,
    component: CommentsPanel,
    badge: UnreadCount,
  })
  overlays.add(
    { slot: 'viewport-controls', order: 10, component: Pins },
    { slot: 'tool-rail', order: 10, component: () => <CommandButton id="comment.tool" /> },
  )
}
