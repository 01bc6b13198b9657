import type { CameraContent, LightContent } from '@manyhands/protocol'
import type { Line, Matrix4, Mesh, Points } from 'three'
import type { Instance } from '../crowd/instance.ts'

export type Drawable = Mesh | Line | Points

/** What shows one entity, and its share in what that is made of. */
export interface Look {
  readonly instances: readonly Instance[]
  /** What cannot be instanced. */
  readonly objects: readonly Drawable[]
  /** The light or camera that a model's part has in its file. */
  readonly fixture?: LightContent | CameraContent
  onMove?(): void
  dispose(): void
}

export const NO_LOOK: Look = { instances: [], objects: [], dispose() {} }

/** Makes an object stand wherever the matrix says, now and later. */
export function following<Kind extends Drawable>(matrix: Matrix4, object: Kind): Kind {
  const fixed = { matrixAutoUpdate: false, matrixWorldAutoUpdate: false, castShadow: true, receiveShadow: true }
  return Object.assign(object, fixed, { matrixWorld: matrix })
}
