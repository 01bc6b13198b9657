import type { BufferGeometry, Color, Material, Matrix4 } from 'three'

/** A mesh's triangles, as a range of buffers that other meshes may share. */
export interface DrawRange {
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
  readonly range: DrawRange
  /** White, and tinted by `color`. */
  readonly material: Material
  readonly color: Color
}

/** A mesh that is drawn in one call with all others of its buffers and its material. */
export class Instance {
  readonly prototype: Prototype
  /** Local to world. It is the entity's own matrix, which the world updates in place. */
  readonly matrix: Matrix4
  /** Multiplies its colour. */
  brightness = 1
  /** The instance table sets these two: its place in the texture, and how many batches draw it. */
  slot = -1
  users = 0

  constructor(prototype: Prototype, matrix: Matrix4) {
    this.prototype = prototype
    this.matrix = matrix
  }
}

export const fullRangeOf = (buffers: BufferGeometry): DrawRange => ({
  buffers,
  start: 0,
  count: (buffers.index ?? buffers.attributes.position)?.count ?? 0,
})
