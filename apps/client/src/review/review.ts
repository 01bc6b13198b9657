import type { Editor } from '../editor/editor.ts'
import type { Tool } from '../tools/tool-state.ts'
import { installCheckpointCommands } from './checkpoints/checkpoint-commands.ts'
import { installPreview } from './checkpoints/preview.ts'
import { installCommentCommands } from './comments/comment-commands.ts'
import { installThreads } from './comments/threads.ts'
import { installCompareCommands } from './ghosts/compare-commands.ts'
import { installLastVisit } from './ghosts/last-visit.ts'
import { installHistoryCommands } from './history-commands.ts'

/** Activity, checkpoints, the trash and comments. The ghosts are installed apart, in their place among the layers. */
export function installReview(editor: Editor, tool: Tool) {
  installHistoryCommands(editor)
  installCheckpointCommands(editor)
  installCompareCommands(editor)
  installCommentCommands(editor, tool)

  installPreview(editor)
  installLastVisit(editor)
  installThreads(editor)
}
