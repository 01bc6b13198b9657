import type { Matrix4 } from 'three'
import type { Drawable } from '../world/look.ts'

export interface TemplateNode {
  /** These are all indices into the file's `nodes`. */
  index: number
  parent: number | undefined
  joints: number[] | undefined
  /** Its local transform in the file. */
  restMatrix: Matrix4
  primitives: Drawable[]
}

/** A loaded file, whose geometries and materials every placed copy shares. */
export interface Template {
  /** By `pathKey`, parents first. */
  nodes: ReadonlyMap<string, TemplateNode>
  hasSkins: boolean
  dispose(): void
}
