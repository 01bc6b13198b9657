import type { CameraContent, LightContent } from '@manyhands/protocol'
import type { Matrix4, Object3D } from 'three'
import type { Prototype } from '../batching/instance.ts'
import type { Drawable } from '../batching/renderable.ts'

export interface TemplateNode {
  /** These are all indices into the file's `nodes`. */
  index: number
  parent: number | undefined
  joints: number[] | undefined
  /** Its local transform in the file. */
  restMatrix: Matrix4
  /** Its primitives: those that can be instanced, and the rest. */
  prototypes: Prototype[]
  objects: Drawable[]
  lightOrCamera: LightContent | CameraContent | undefined
}

/** A loaded file, whose geometries and materials every placed copy shares. */
export interface Template {
  /** By `pathKey`, parents first. */
  nodes: ReadonlyMap<string, TemplateNode>
  /** The whole model as its file has it, with its lights out. */
  original: Object3D
  hasSkins: boolean
  /** How many textures it is drawn without, because their images are damaged. */
  unreadTextures: number
  dispose(): void
}
