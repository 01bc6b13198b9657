import { Activity, ArchiveRestore, Flag, ListFilter, RotateCcw, Trash2, UserRoundX } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { openPanel } from '../../kernel/panels.ts'
import { activeEntity } from '../../kernel/selection.ts'
import { showDialog } from '../../ui/form-dialog.tsx'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { RevertDialog } from './revert-dialog.tsx'
import { type HistoryView, historyState } from './state.ts'
import { bringBackLatest } from './trash-view.tsx'

export function installHistoryCommands(editor: Editor) {
  const show = (view: HistoryView) => {
    historyState.setState({ view })
    openPanel(editor, 'history')
  }
  editor.commands.add(
    { id: 'history.activity', title: 'Activity', icon: Activity, run: () => show('activity') },
    { id: 'history.checkpoints', title: 'Checkpoints', icon: Flag, run: () => show('checkpoints') },
    { id: 'history.trash', title: 'Trash', icon: Trash2, run: () => show('trash') },
    {
      id: 'history.bring-back',
      title: 'Bring back what was deleted last',
      icon: ArchiveRestore,
      isEnabled: () => canEdit(editor),
      run: () => bringBackLatest(editor).catch((error) => toast({ tone: 'problem', text: messageOf(error) })),
    },
    {
      id: 'history.of-selection',
      title: 'Activity of the selected entity',
      icon: ListFilter,
      isActive: () => historyState.getState().followsSelection,
      run() {
        historyState.setState(({ followsSelection }) => ({ followsSelection: !followsSelection }))
        show('activity')
      },
    },
    {
      id: 'history.revert',
      title: 'Revert someone’s changes…',
      icon: UserRoundX,
      isEnabled: () => canEdit(editor),
      run: () => showDialog(<RevertDialog proposal={{ person: historyState.getState().person }} />),
    },
    {
      id: 'history.revert-entity',
      title: 'Revert the selected entity…',
      icon: RotateCcw,
      isEnabled: () => canEdit(editor) && editor.state.getState().selection.size === 1,
      run: () => showDialog(<RevertDialog proposal={{ entity: activeEntity(editor) }} />),
    },
  )
}
