import type { Editor } from '../../kernel/editor.ts'
import { installCommands } from './commands.tsx'
import { OpenPrefabBar } from './open-bar.tsx'
import { keepFocusOnOpened } from './opening.ts'
import { prefabKind } from './prefab-kind.tsx'
import { PrefabSection } from './prefab-section.tsx'

/** Making prefabs, their cards, an instance's overrides, and editing a prefab in place. */
export function activate(editor: Editor) {
  editor.placeables.addKind(prefabKind(editor))
  installCommands(editor)
  keepFocusOnOpened(editor)
  editor.inspectorSections.add({ order: 10, component: PrefabSection })
  editor.overlays.add({ slot: 'banners', order: 35, component: OpenPrefabBar })
}
