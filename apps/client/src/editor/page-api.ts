import { type Handle, type Pixel, type Vec3, worldToScreen } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import type { Room } from '@manyhands/sdk'
import type { SelectionGizmo } from '../gizmo/selection-gizmo.ts'
import { select } from '../selection/selection.ts'
import type { Editor } from './editor.ts'

/** `window.manyhands`, for console scripts and browser tests. Points on screen are `[clientX, clientY]`. */
export interface PageApi {
  room: Room
  select(ids: readonly EntityId[]): void
  selection(): EntityId[]
  setCamera(camera: { position: Vec3; target: Vec3 }): void
  /** Null while the handle is hidden. */
  handlePoint(handle: Handle): Pixel | null
  /** Null behind the camera. */
  screenPoint(worldPoint: Vec3): Pixel | null
}

export function installPageApi(editor: Editor, gizmo: SelectionGizmo) {
  const { room, state, viewport } = editor

  function screenPoint(worldPoint: Vec3 | null): Pixel | null {
    const pixel = worldPoint && worldToScreen(viewport.view, worldPoint)
    const { left, top } = viewport.element.getBoundingClientRect()
    return pixel && [left + pixel[0], top + pixel[1]]
  }

  const manyhands: PageApi = {
    room,
    select: (ids) => select(editor, ids),
    selection: () => [...state.getState().selection],
    setCamera: ({ position, target }) => viewport.rig.jumpTo(position, target),
    handlePoint: (handle) => screenPoint(gizmo.current().handlePoint(handle)),
    screenPoint,
  }
  // Its arrival tells a script that the editor is ready to be used.
  viewport.mounted.then(() => Object.assign(window, { manyhands }))
}
