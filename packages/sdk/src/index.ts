export type { Delta, FieldDelta, Mat4, Pose, Quat, TransformDelta, Vec3 } from '@manyhands/gizmo-core'
export type {
  Content,
  Entity,
  EntityId,
  Failure,
  Holder,
  RefusalCode,
  Result,
  Role,
  Success,
} from '@manyhands/protocol'
export { ManyhandsError } from '@manyhands/protocol'
export { add, type Command, type EntityUpdate, type NewEntity, remove, reparent, update } from '@manyhands/scene'
export type { ConnectOptions, Grab, Refused, Room, RoomEvents, SceneReader, Status } from './api.ts'
export { connect } from './connect.ts'
