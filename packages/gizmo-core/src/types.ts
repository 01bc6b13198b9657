import type { Handle } from './handles.ts'

export type Vec3 = [x: number, y: number, z: number]
export type Quat = [x: number, y: number, z: number, w: number]
/** 16 numbers, column-major. */
export type Mat4 = number[]

/** CSS pixels from the top left of the viewport. */
export type Pixel = [x: number, y: number]
/** sRGB, each from 0 to 1. */
export type Color = [red: number, green: number, blue: number]

/** In world space. */
export interface Ray {
  origin: Vec3
  direction: Vec3
}

/** A camera and its viewport. Matrices are column-major, and sizes are in CSS pixels. */
export interface View {
  viewMatrix: ArrayLike<number>
  projectionMatrix: ArrayLike<number>
  width: number
  height: number
  /** The clip space that the projection was made for. The default is `webgl`. */
  clip?: 'webgl' | 'webgpu' | 'vulkan'
}

/** Local to a parent. */
export interface Pose {
  position: Vec3
  rotation: Quat
  scale: Vec3
}

/** A box along the axes of some space. */
export interface Bounds {
  min: Vec3
  max: Vec3
}

/** One thing that a drag moves. */
export interface Target {
  id: string
  parentWorld: Mat4
  pose: Pose
  /** In the target's own space, before its scale. The `bounds` mode and pivot read it. */
  bounds?: Bounds
  /**
   * The greatest `direction · point` over its shape, in that same space. With it, a target rests on a surface by its
   * real shape and not by its bounds.
   */
  reachAlong?: (direction: Vec3) => number
  /** It has a size apart from its scale. The `bounds` mode then works in metres, and marks its delta `resize`. */
  hasSize?: boolean
}

/** A world transform since the grab: scale, then turn, both about the pivot, then move. */
export interface TransformDelta {
  translation?: Vec3
  rotation?: Quat
  /** Factors along `axes`. */
  scale?: Vec3
  /** A world point, or each target's own origin. The default is the mean of the origins. */
  pivot?: Vec3 | 'individual'
  /** The turn from the world's axes to those that `scale` runs along, or each target's own. */
  axes?: Quat | 'local'
  /** The host is to change the size of each target that has one, in place of its scale. `applyDelta` only scales. */
  resize?: boolean
}

/** A change to one number of each local pose, as when a field is scrubbed. */
export interface FieldDelta {
  field: 'position' | 'rotation' | 'scale'
  axis: 0 | 1 | 2
  /**
   * Added to the value at the grab. For `rotation` it is in degrees, added to that XYZ Euler angle, in whichever of
   * the two sets of angles has less in X and Z.
   */
  offset: number
}

export type Delta = TransformDelta | FieldDelta

/** What a watcher needs, besides the delta and the amount, to draw the handle that someone else holds. */
export interface DragCue {
  handle: Handle
  /** Where the gizmo stood at the grab. */
  origin: Vec3
  /**
   * The turn from the world's axes to the handle's at the grab. A ring's are spun about its own axis until the next
   * one points at the grabbed spot, which is where the swept angle starts.
   */
  axes: Quat
}

/** All that one person has to tell another about a drag. */
export interface DragReport {
  cue: DragCue
  delta: Delta
  /** What the readout shows: metres, signed degrees (past 360 too) or a factor. */
  amount: number
}
