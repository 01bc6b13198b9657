import { Download, Eye, EyeOff, Flag, GitFork, History, type LucideIcon, Trash2 } from 'lucide-react'
import { tokenToMakeScenes } from '../../app/keyring.ts'
import type { EditorCommand } from '../../commands/registry.ts'
import type { Editor } from '../../editor/editor.ts'
import { exportDialog } from '../../exporting/exporting.ts'
import { actsAs } from '../access.ts'
import { momentOfCheckpoint } from '../moments.ts'
import { openDialog, review } from '../state.ts'

/** All but the first act on the checkpoint that is open in the list. */
export function installCheckpointCommands(editor: Editor) {
  const isPreviewing = () => review.getState().preview !== 'off'
  editor.commands.add(
    {
      id: 'checkpoint.save',
      title: 'Save a checkpoint…',
      icon: Flag,
      keys: ['Mod+S'],
      isEnabled: () => actsAs(editor, 'editor'),
      run: () => openDialog({ kind: 'save' }),
    },
    {
      id: 'checkpoint.preview',
      title: 'Preview the checkpoint',
      icon: Eye,
      isEnabled: () => review.getState().checkpoint !== undefined && !isPreviewing(),
      run: () => review.setState({ preview: 'loading' }),
    },
    {
      id: 'checkpoint.leave',
      title: 'Leave the preview',
      icon: EyeOff,
      keys: ['Escape'],
      isEnabled: isPreviewing,
      run: () => review.setState({ preview: 'off' }),
    },
    asking('restore', 'Restore the checkpoint…', History, () => actsAs(editor, 'editor')),
    asking('export', 'Export the checkpoint…', Download, () => actsAs(editor, 'viewer')),
    asking('fork', 'Fork the checkpoint…', GitFork, () => tokenToMakeScenes() !== undefined),
    asking('delete', 'Delete the checkpoint…', Trash2, () => actsAs(editor, 'owner')),
  )
}

function asking(
  kind: 'restore' | 'export' | 'fork' | 'delete',
  title: string,
  icon: LucideIcon,
  isAllowed: () => boolean,
): EditorCommand {
  return {
    id: `checkpoint.${kind}`,
    title,
    icon,
    isEnabled: () => review.getState().checkpoint !== undefined && isAllowed(),
    run() {
      const { checkpoint } = review.getState()
      if (!checkpoint) return
      if (kind === 'export') exportDialog.setState({ scope: 'scene', moment: momentOfCheckpoint(checkpoint) })
      else openDialog({ kind, checkpoint })
    },
  }
}
