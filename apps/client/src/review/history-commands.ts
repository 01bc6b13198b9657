import { Activity, ArchiveRestore, Flag, ListFilter, RotateCcw, Trash2, UserRoundX } from 'lucide-react'
import { openPanel } from '../editor/docks.ts'
import { canEdit, type Editor } from '../editor/editor.ts'
import { activeEntity } from '../selection/selection.ts'
import { messageOf, toast } from '../ui/toasts.ts'
import { type HistoryView, openDialog, review } from './state.ts'
import { bringBackLatest } from './trash/bringing-back.ts'

export function installHistoryCommands(editor: Editor) {
  const show = (view: HistoryView) => {
    review.setState({ view })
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
      isActive: () => review.getState().followsSelection,
      run() {
        review.setState(({ followsSelection }) => ({ followsSelection: !followsSelection }))
        show('activity')
      },
    },
    {
      id: 'history.revert',
      title: 'Revert someone’s changes…',
      icon: UserRoundX,
      isEnabled: () => canEdit(editor),
      run: () => openDialog({ kind: 'revert', proposal: { person: review.getState().person } }),
    },
    {
      id: 'history.revert-entity',
      title: 'Revert the selected entity…',
      icon: RotateCcw,
      isEnabled: () => canEdit(editor) && editor.state.getState().selection.size === 1,
      run: () => openDialog({ kind: 'revert', proposal: { entity: activeEntity(editor) } }),
    },
  )
}
