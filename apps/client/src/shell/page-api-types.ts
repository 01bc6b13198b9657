import type { Handle, Pixel, Vec3 } from '@manyhands/gizmo-core'
import type { EntityId, Room } from '@manyhands/sdk'

/** `window.manyhands`, for console scripts and browser tests. Points on screen are `[clientX, clientY]`. */
export interface PageApi {
  room: Room
  select(ids: readonly EntityId[]): void
  selection(): EntityId[]
  setCamera(camera: { position: Vec3; target: Vec3 }): void
  /** Null while the handle is hidden, or outside the viewport. */
  handlePoint(handle: Handle): Pixel | null
  /** Null behind the camera. */
  screenPoint(worldPoint: Vec3): Pixel | null
}
