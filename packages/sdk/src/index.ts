export type { Delta, FieldDelta, Mat4, Pose, Quat, TransformDelta, Vec3 } from '@manyhands/gizmo-core'
export type {
  CameraContent,
  Content,
  Entity,
  EntityId,
  Failure,
  Holder,
  Json,
  LightContent,
  Properties,
  RefusalCode,
  Result,
  Role,
  ShapeContent,
  Success,
} from '@manyhands/protocol'
export { ManyhandsError } from '@manyhands/protocol'
export { add, type Command, type EntityUpdate, type NewEntity, remove, reparent, update } from '@manyhands/scene'
export type { ConnectOptions, Grab, Refused, Room, RoomEvents, SceneReader, Status } from './api.ts'
export { connect } from './connect.ts'
