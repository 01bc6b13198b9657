import { History } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { installCheckpointCommands } from './checkpoint-commands.tsx'
import { installPreview, PreviewBanner, PreviewNote } from './checkpoint-preview.tsx'
import { installCompareCommands } from './compare-commands.ts'
import { Legend } from './ghost-legend.tsx'
import { installGhosts } from './ghosts.ts'
import { installHistoryCommands } from './history-commands.tsx'
import { HistoryPanel } from './history-panel.tsx'
import { installLastVisit } from './last-visit.ts'
import { historyState } from './state.ts'
import './history.css'

/** The scene's past: activity, checkpoints, the trash, comparing and reverting. */
export function activate(editor: Editor) {
  if (!editor.room.seesHistory) return
  editor.changes.track(historyState)
  installHistoryCommands(editor)
  installCheckpointCommands(editor)
  installCompareCommands(editor)
  installPreview(editor)
  installGhosts(editor)
  installLastVisit(editor)
  editor.panels.add({
    id: 'history',
    title: 'History',
    icon: History,
    dock: 'right',
    order: 20,
    component: HistoryPanel,
  })
  editor.overlays.add(
    { slot: 'viewport-controls', order: 20, component: PreviewBanner },
    { slot: 'viewport-controls', order: 30, component: Legend },
  )
  editor.inspectorSections.add({ order: 10, component: PreviewNote })
}
