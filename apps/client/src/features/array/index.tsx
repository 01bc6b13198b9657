import { Grid2x2Plus } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { canEdit } from '../../kernel/editor.ts'
import { canEditSelection } from '../../kernel/edits.ts'
import { ArrayBar } from './array-bar.tsx'
import { arraying, arrayTool } from './array-tool.ts'

/** Repeating the selection in a row or a grid, which everyone sees while its counts and steps are chosen. */
export function activate(editor: Editor) {
  const { tools } = editor
  const isActive = () => arraying.getState().current !== undefined
  editor.commands.add({
    id: 'edit.array',
    title: 'Array…',
    icon: Grid2x2Plus,
    keys: ['Shift+A'],
    order: 1,
    isEnabled: () => canEditSelection(editor),
    run: () => tools.toggle(arrayTool(editor)),
  })
  editor.state.subscribe(({ selection }, before) => isActive() && selection !== before.selection && tools.rest())
  editor.changes.subscribe(['state', 'status'], () => isActive() && !canEdit(editor) && tools.rest())
  editor.overlays.add({ slot: 'banners', order: 30, component: ArrayBar })
}
