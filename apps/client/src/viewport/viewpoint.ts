import type { Vec3 } from '@manyhands/gizmo-core'
import type { Quaternion } from 'three'

/** Where to look from. */
export interface Viewpoint {
  position: Vec3
  target: Vec3
  /** A camera entity's, in place of the editor's own. */
  lens?: Lens
}

export interface Lens {
  fovDeg: number
  near: number
  far: number
  /** It may be rolled, which the editor's own camera never is. */
  orientation: Quaternion
}
