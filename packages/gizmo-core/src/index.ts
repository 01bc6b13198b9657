export { applyDelta } from './delta/apply-delta.ts'
export type { Modifiers } from './drag/drag.ts'
export { type Readout, readoutOf } from './drag/readout.ts'
export type { DragUpdate } from './drag/update.ts'
export { buildLines, type Lines } from './geometry/build-lines.ts'
export { buildSolid, type Solid } from './geometry/build-solid.ts'
export type { WatchedDrag } from './geometry/source.ts'
export { Gizmo, type PointerInput } from './gizmo.ts'
export { HANDLES, type Handle } from './handles.ts'
export type { GizmoOptions, LogEntry, Mode, Palette, Pivot, Proportions, Space } from './settings.ts'
export type { Snap, SnapSource, SurfaceHit } from './snap.ts'
export type {
  Bounds,
  Color,
  Delta,
  DragCue,
  DragReport,
  FieldDelta,
  Mat4,
  Pixel,
  Pose,
  Quat,
  Ray,
  Target,
  TransformDelta,
  Vec3,
  View,
} from './types.ts'
export { screenToRay, worldToScreen } from './view/project.ts'
