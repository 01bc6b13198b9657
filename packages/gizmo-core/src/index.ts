export { applyDelta } from './delta/apply-delta.ts'
export { HANDLES, type Handle } from './handles.ts'
export type { Bounds, Delta, DragCue, FieldDelta, Mat4, Pose, Quat, Target, TransformDelta, Vec3 } from './types.ts'
