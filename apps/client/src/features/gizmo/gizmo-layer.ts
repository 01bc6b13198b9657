import { buildSolid, type Color as Rgb, type View } from '@manyhands/gizmo-core'
import type { ActiveDrag } from '@manyhands/sdk/internal'
import { Color, LinearSRGBColorSpace } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { preferences } from '../../kernel/preferences.ts'
import type { World } from '../../render/world/world.ts'
import type { SelectionGizmo } from './selection-gizmo.ts'
import { SolidMesh } from './solid-mesh.ts'
import { nearestDrags, reportOf } from './watched-drags.ts'

/** A drag without a handle still moves, and is still outlined. */
const MAX_WATCHED_HANDLES = 12

/** Draws my gizmo, and the handles that others hold. */
export function installGizmoLayer(editor: Editor, gizmo: SelectionGizmo) {
  const { viewport, state, world } = editor
  const mesh = new SolidMesh()
  viewport.addLayer('handles', ({ renderer, camera, view }) => {
    if (state.getState().readOnly) return
    const watched = nearestDrags(editor, MAX_WATCHED_HANDLES).flatMap((drag) => watchedSolids(world, drag, view))
    const own = buildSolid(gizmo.current())
    // A gizmo that is blocked stands where its holder's handle is, and must not cover that.
    const solids = gizmo.obstacle ? [...own, ...watched] : [...watched, ...own]
    if (solids.length === 0) return
    mesh.show(solids)
    renderer.render(mesh, camera)
  })
}

function watchedSolids(world: World, drag: ActiveDrag, view: View) {
  const report = reportOf(world, drag)
  const sizePx = preferences.getState().gizmoSizePx
  return report ? buildSolid({ ...report, view, sizePx, color: rgbOf(drag.holder.color) }) : []
}

function rgbOf(cssColor: string): Rgb {
  // Calling it linear keeps three from converting it.
  const { r, g, b } = new Color().setStyle(cssColor, LinearSRGBColorSpace)
  return [r, g, b]
}
