import type { Checkpoint } from '@manyhands/protocol'
import { Download, Eye, EyeOff, Flag, GitFork, History, type LucideIcon, Trash2 } from 'lucide-react'
import type { EditorCommand } from '../../kernel/commands.ts'
import { actsAs, type Editor } from '../../kernel/editor.ts'
import { tokenToMakeScenes } from '../../kernel/saved-tokens.ts'
import { showDialog } from '../../ui/form-dialog.tsx'
import { exportDialog } from '../exporting/export-dialog.tsx'
import { DeleteDialog, ForkDialog, RestoreDialog, SaveDialog } from './checkpoint-dialogs.tsx'
import { momentOfCheckpoint } from './moments.ts'
import { historyState } from './state.ts'

/** All but the first act on the checkpoint that is open in the list. */
export function installCheckpointCommands(editor: Editor) {
  const isPreviewing = () => historyState.getState().preview !== 'off'
  editor.commands.add(
    {
      id: 'checkpoint.save',
      title: 'Save a checkpoint…',
      icon: Flag,
      keys: ['Mod+S'],
      isEnabled: () => actsAs(editor, 'editor'),
      run: () => showDialog(<SaveDialog />),
    },
    {
      id: 'checkpoint.preview',
      title: 'Preview the checkpoint',
      icon: Eye,
      isEnabled: () => historyState.getState().checkpoint !== undefined && !isPreviewing(),
      run: () => historyState.setState({ preview: 'loading' }),
    },
    {
      id: 'checkpoint.leave',
      title: 'Leave the preview',
      icon: EyeOff,
      keys: ['Escape'],
      keyPriority: 10,
      isEnabled: isPreviewing,
      run: () => historyState.setState({ preview: 'off' }),
    },
    dialogCommand('restore', 'Restore the checkpoint…', History, () => actsAs(editor, 'editor')),
    dialogCommand('export', 'Export the checkpoint…', Download, () => actsAs(editor, 'viewer')),
    dialogCommand('fork', 'Fork the checkpoint…', GitFork, () => tokenToMakeScenes() !== undefined),
    dialogCommand('delete', 'Delete the checkpoint…', Trash2, () => actsAs(editor, 'owner')),
  )
}

const OPENERS = {
  restore: (checkpoint: Checkpoint) => showDialog(<RestoreDialog checkpoint={checkpoint} />),
  export: (checkpoint: Checkpoint) => exportDialog.setState({ scope: 'scene', moment: momentOfCheckpoint(checkpoint) }),
  fork: (checkpoint: Checkpoint) => showDialog(<ForkDialog checkpoint={checkpoint} />),
  delete: (checkpoint: Checkpoint) => showDialog(<DeleteDialog checkpoint={checkpoint} />),
}

function dialogCommand(
  kind: keyof typeof OPENERS,
  title: string,
  icon: LucideIcon,
  isAllowed: () => boolean,
): EditorCommand {
  return {
    id: `checkpoint.${kind}`,
    title,
    icon,
    isEnabled: () => historyState.getState().checkpoint !== undefined && isAllowed(),
    run() {
      const { checkpoint } = historyState.getState()
      if (!checkpoint) return
      OPENERS[kind](checkpoint)
    },
  }
}
