import { PanelLeft, PanelRight } from 'lucide-react'
import { changeDock, docks, type Side } from './docks.ts'
import type { Editor } from './editor.ts'
import { PANELS } from './panels.ts'

export function installDockCommands({ commands }: Editor) {
  for (const { id, title, icon, dock } of PANELS) {
    commands.add({ id: `panel.${id}`, title, icon, run: () => changeDock(dock, { isOpen: true, tab: id }) })
  }
  commands.add(
    { id: 'dock.left', title: 'Left panel', icon: PanelLeft, keys: ['['], ...toggle('left') },
    { id: 'dock.right', title: 'Right panel', icon: PanelRight, keys: [']'], ...toggle('right') },
  )
}

function toggle(side: Side) {
  const isActive = () => docks.getState()[side].isOpen
  return { isActive, run: () => changeDock(side, { isOpen: !isActive() }) }
}
