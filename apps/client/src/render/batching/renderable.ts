import type { CameraContent, LightContent } from '@manyhands/protocol'
import type { Line, Matrix4, Mesh, Points } from 'three'
import type { Instance } from './instance.ts'

export type Drawable = Mesh | Line | Points

/** What draws one entity. `dispose` releases its share of the models and materials that it uses. */
export interface Renderable {
  readonly instances: readonly Instance[]
  /** What cannot be instanced. */
  readonly objects: readonly Drawable[]
  /** The light or camera that a model's part has in its file. */
  readonly lightOrCamera?: LightContent | CameraContent
  /** It can be selected, but is no surface: nothing snaps to it, rests on it or collides with it. */
  readonly isHole?: boolean | undefined
  /** Nor is either of these a surface. A click goes through a trigger too. */
  readonly role?: 'trigger' | 'marker'
  onMove?: (() => void) | undefined
  dispose(): void
}

export const isSurface = ({ isHole, role }: Renderable) => !isHole && !role

export const NO_RENDERABLE: Renderable = { instances: [], objects: [], dispose() {} }

/**
 * Makes an entity's world matrix the object's `matrix`, so that it follows every later change. Its `matrixWorld` is in
 * render space, and is set as it is drawn.
 */
export function attachedTo<Kind extends Drawable>(matrix: Matrix4, object: Kind): Kind {
  const fixed = { matrixAutoUpdate: false, matrixWorldAutoUpdate: false, castShadow: true, receiveShadow: true }
  return Object.assign(object, fixed, { matrix })
}
