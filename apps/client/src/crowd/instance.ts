import type { BufferGeometry, Color, Material, Matrix4 } from 'three'

/** A mesh's triangles, as a stretch of buffers that other meshes may share. */
export interface Stretch {
  readonly buffers: BufferGeometry
  /** In indices, or in vertices where there are none. */
  readonly start: number
  readonly count: number
}

/** What any number of instances have in common. */
export interface Prototype {
  /** For picking and measuring. */
  readonly geometry: BufferGeometry
  /** The same triangles, for drawing. */
  readonly stretch: Stretch
  /** White, and tinted by `color`. */
  readonly material: Material
  readonly color: Color
}

/** A mesh that is drawn in one call with all others of its buffers and its material. */
export class Instance {
  readonly prototype: Prototype
  /** Into the world. It is the entity's own, which the world changes in place. */
  readonly matrix: Matrix4
  /** The instance table keeps these two: where the GPU has it, and how many crowds it is in. */
  slot = -1
  crowds = 0

  constructor(prototype: Prototype, matrix: Matrix4) {
    this.prototype = prototype
    this.matrix = matrix
  }
}

export const wholeOf = (buffers: BufferGeometry): Stretch => ({
  buffers,
  start: 0,
  count: (buffers.index ?? buffers.attributes.position)?.count ?? 0,
})
