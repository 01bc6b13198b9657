import { type Pixel, type Vec3, worldToScreen } from '@manyhands/gizmo-core'
import { gizmoOf } from '../features/gizmo/selection-gizmo.ts'
import type { Editor } from '../kernel/editor.ts'
import { select } from '../kernel/selection.ts'
import type { PageApi } from './page-api-types.ts'

export function installPageApi(editor: Editor) {
  const { room, state, viewport } = editor

  function screenPoint(worldPoint: Vec3 | null): Pixel | null {
    const pixel = worldPoint && worldToScreen(viewport.view, worldPoint)
    const { left, top } = viewport.element.getBoundingClientRect()
    return pixel && [left + pixel[0], top + pixel[1]]
  }

  function inViewport(pixel: Pixel | null) {
    const { left, right, top, bottom } = viewport.element.getBoundingClientRect()
    return pixel && pixel[0] >= left && pixel[0] < right && pixel[1] >= top && pixel[1] < bottom ? pixel : null
  }

  const manyhands: PageApi = {
    room,
    select: (ids) => select(editor, ids),
    selection: () => [...state.getState().selection],
    setCamera: ({ position, target }) => viewport.rig.jumpTo(position, target),
    handlePoint: (handle) => inViewport(screenPoint(gizmoOf(editor).current().handlePoint(handle))),
    screenPoint,
  }
  // Its arrival tells a script that the editor is ready to be used.
  viewport.mounted.then(() => Object.assign(window, { manyhands }))
}
