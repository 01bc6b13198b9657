import { Blocks } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { installAdding } from './adding.ts'
import { warnOfBrokenReferences } from './references.ts'
import { ComponentsSection, PathSection, ReferrersSection, SceneSection } from './sections.tsx'
import { showTypeList } from './types/type-list.tsx'

/** Defining types of gameplay data, and giving them to entities, models and the scene. */
export function activate(editor: Editor) {
  installAdding(editor)
  warnOfBrokenReferences(editor)
  editor.commands.add({
    id: 'component.types',
    title: 'Component types…',
    icon: Blocks,
    isEnabled: () => canEdit(editor),
    run: showTypeList,
  })
  editor.inspectorSections.add(
    { order: 300, component: PathSection },
    { order: 310, component: ComponentsSection },
    { order: 320, component: ReferrersSection },
    { order: 330, component: SceneSection, isForScene: true },
  )
}
