import { ListTree } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { installEntityCommands } from './entity-commands.ts'
import { Outliner } from './outliner.tsx'

export function activate(editor: Editor) {
  editor.panels.add({ id: 'scene', title: 'Scene', icon: ListTree, dock: 'left', order: 10, component: Outliner })
  installEntityCommands(editor)
}
