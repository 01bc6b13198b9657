import { Download } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { ExportDialog, exportDialog, type Scope } from './export-dialog.tsx'

export function activate({ commands, overlays, state }: Editor) {
  overlays.add({ slot: 'page', order: 20, component: ExportDialog })
  const open = (scope: Scope) => () => exportDialog.setState({ scope, moment: undefined })
  commands.add(
    { id: 'export.scene', title: 'Export…', icon: Download, keys: ['Mod+Shift+E'], run: open('scene') },
    {
      id: 'export.selection',
      title: 'Export the selection…',
      icon: Download,
      isEnabled: () => state.getState().selection.size > 0,
      run: open('selection'),
    },
  )
}
