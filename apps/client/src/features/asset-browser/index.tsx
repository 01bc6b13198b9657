import { Package } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { installModelCommands } from './model-commands.ts'
import { modelKind } from './model-kind.tsx'
import { ModelsPanel } from './models-panel.tsx'
import { rememberChosen } from './recent.ts'

export function activate(editor: Editor) {
  editor.panels.add({ id: 'models', title: 'Models', icon: Package, dock: 'left', order: 20, component: ModelsPanel })
  editor.placeables.addKind(modelKind(editor))
  installModelCommands(editor)
  rememberChosen(editor)
}
