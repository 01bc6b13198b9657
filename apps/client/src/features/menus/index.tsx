import { useStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { ContextMenu } from './context-menu.tsx'
import { KeySheet } from './key-sheet.tsx'
import { installHelpCommands, openMenu } from './open-menu.ts'
import { Palette } from './palette.tsx'
import { installRightClick } from './right-click.ts'

/** The command palette, the sheet of shortcuts, and the context menu. */
export function activate(editor: Editor) {
  installHelpCommands(editor)
  installRightClick(editor)
  editor.overlays.add({ slot: 'page', order: 30, component: ShownMenu })
}

function ShownMenu() {
  const open = useStore(openMenu)
  if (open.kind === 'context-menu') return <ContextMenu key={`${open.left} ${open.top}`} {...open} />
  if (open.kind === 'palette') return <Palette />
  return open.kind === 'keys' && <KeySheet />
}
