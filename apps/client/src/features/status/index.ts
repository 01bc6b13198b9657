import type { Editor } from '../../kernel/editor.ts'
import { Banners } from './banners.tsx'
import { GraphicsBanner } from './graphics-banner.tsx'
import { installRefusals } from './refusals.ts'
import { installSafeguards } from './safeguards.ts'
import { SaveStatus } from './save-status.tsx'

/** Whether my edits are saved, and what stands in their way. */
export function activate(editor: Editor) {
  installRefusals(editor)
  installSafeguards(editor)
  editor.overlays.add(
    { slot: 'top-status', order: 10, component: SaveStatus },
    { slot: 'banners', order: 10, component: Banners },
    { slot: 'banners', order: 20, component: GraphicsBanner },
  )
}
