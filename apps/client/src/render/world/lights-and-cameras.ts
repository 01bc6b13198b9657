import type { CameraContent, Content, EntityId, LightContent } from '@manyhands/protocol'
import { Matrix4, Quaternion, Vector3 } from 'three'

/** A light or a camera: an entity with nothing to see of it but its icon. */
export interface LightOrCamera {
  readonly id: EntityId
  readonly content: LightContent | CameraContent
  /** The entity's own, which the world changes in place. */
  readonly matrix: Matrix4
}

export const originOf = ({ matrix }: Pick<LightOrCamera, 'matrix'>) => new Vector3().setFromMatrixPosition(matrix)

/** Its place and direction. Scale means nothing to a light or a camera. */
export function rigidMatrixOf({ matrix }: Pick<LightOrCamera, 'matrix'>): Matrix4 {
  const along = (column: number) => new Vector3().setFromMatrixColumn(matrix, column)
  const turn = new Matrix4().lookAt(along(2), new Vector3(), along(1))
  return new Matrix4().compose(originOf({ matrix }), new Quaternion().setFromRotationMatrix(turn), new Vector3(1, 1, 1))
}

/** The lights and cameras that are shown. */
export class LightsAndCameras {
  readonly all = new Map<EntityId, LightOrCamera>()
  /** Goes up when one comes, goes or changes its settings, but not when it moves. */
  version = 0

  /** Takes any entity. */
  put(id: EntityId, content: Content, matrix: Matrix4) {
    if (content.kind !== 'light' && content.kind !== 'camera') return this.delete(id)
    if (this.all.get(id)?.content === content) return
    this.all.set(id, { id, content, matrix })
    this.version++
  }

  delete(id: EntityId) {
    if (this.all.delete(id)) this.version++
  }
}
