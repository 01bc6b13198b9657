import { SlidersVertical } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { ContentSection } from './content-section.tsx'
import { HolderNote, Inspector, NameSection } from './inspector.tsx'
import { PropertiesSection } from './properties-section.tsx'
import { TransformSection } from './transform-section.tsx'

export function activate({ panels, inspectorSections }: Editor) {
  panels.add({
    id: 'inspector',
    title: 'Inspector',
    icon: SlidersVertical,
    dock: 'right',
    order: 10,
    component: Inspector,
  })
  inspectorSections.add(
    { order: 0, component: NameSection },
    { order: 20, component: HolderNote },
    { order: 100, component: TransformSection },
    { order: 200, component: ContentSection },
    { order: 900, component: PropertiesSection },
  )
}
