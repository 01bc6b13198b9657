import { type BufferGeometry, type Material, Mesh, type Texture } from 'three'
import './batch-shader.ts'

/**
 * A mesh that three's renderer takes for a `BatchedMesh` with nothing to draw. The renderer then binds its program,
 * buffers and textures, and leaves the draw call to a subclass's `onAfterRender`.
 */
export class EmptyBatchedMesh extends Mesh<BufferGeometry, Material> {
  readonly isBatchedMesh = true
  readonly _multiDrawCount = 0
  readonly _colorsTexture = null
  _matricesTexture: Texture | undefined
  _indirectTexture: Texture | undefined

  /** `indirect` says which of the `matrices` each instance of each draw has. */
  protected setTextures(matrices: Texture, indirect: Texture) {
    this._matricesTexture = matrices
    this._indirectTexture = indirect
  }
}
