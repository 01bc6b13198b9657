import { Download } from 'lucide-react'
import { createStore } from 'zustand'
import type { Editor } from '../editor/editor.ts'
import type { Moment } from '../review/moments.ts'

export type Scope = 'scene' | 'selection'

/** What the export dialog was opened for, while it is open. Without a moment, it is the present. */
export const exportDialog = createStore<{ scope: Scope | undefined; moment?: Moment }>(() => ({ scope: undefined }))

export function installExporting({ commands, state }: Editor) {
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
