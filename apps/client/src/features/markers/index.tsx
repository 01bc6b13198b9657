import type { Editor } from '../../kernel/editor.ts'
import { TRIGGER_MATERIALS } from '../../render/world/marker-renderables.ts'
import { aim, Marks } from './marks.tsx'
import { NearbyMarkers } from './nearby.ts'
import { installPicking } from './picker.ts'
import { RadiusHandles } from './radius-handles.tsx'
import { installVisibility, MarkersButton } from './visibility.tsx'

/** What components show in the viewport: icons, arrows, radii, paths, and the edges of triggers and colliders. */
export function activate(editor: Editor) {
  const { overlays, viewport, tools } = editor
  const nearby = new NearbyMarkers(editor)
  installVisibility(editor)
  installPicking(editor, nearby)
  aim.subscribe(viewport.invalidateOverlay)
  viewport.beforeFrame(() => {
    for (const material of TRIGGER_MATERIALS) material.visible = tools.current.name !== 'walking'
  })
  overlays.add(
    { slot: 'scene-marks', order: 9, component: () => <Marks nearby={nearby} /> },
    { slot: 'viewport-controls', order: 3, component: () => <RadiusHandles nearby={nearby} /> },
    { slot: 'tool-rail', order: 40, component: MarkersButton },
  )
}
