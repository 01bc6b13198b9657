import { Library, Package } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { showDialog } from '../../ui/form-dialog.tsx'
import { LibrariesDialog } from './libraries/libraries-dialog.tsx'
import { keepLibrariesFresh } from './libraries/refreshing.ts'
import { UpdatesBadge } from './libraries/updates-dialog.tsx'
import { installModelCommands } from './model-commands.ts'
import { modelKind } from './model-kind.tsx'
import { ModelsPanel } from './models-panel.tsx'
import { rememberChosen } from './recent.ts'
import { installSwapping } from './swapping.tsx'

export function activate(editor: Editor) {
  editor.panels.add({
    id: 'models',
    title: 'Models',
    icon: Package,
    dock: 'left',
    order: 20,
    component: ModelsPanel,
    badge: UpdatesBadge,
  })
  editor.placeables.addKind(modelKind(editor))
  installModelCommands(editor)
  installSwapping(editor)
  rememberChosen(editor)
  keepLibrariesFresh(editor)
  editor.commands.add({
    id: 'import.libraries',
    title: 'Libraries…',
    icon: Library,
    isEnabled: () => canEdit(editor),
    run: () => showDialog(<LibrariesDialog />),
  })
}
