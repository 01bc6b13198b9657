import type { Quantity } from '@manyhands/gizmo-core/numbers'
import type { Content } from '@manyhands/protocol'
import type { Triangle } from './triangles.ts'

/** Each interface has its own picture for each. */
export type IconName =
  | 'box'
  | 'sphere'
  | 'cylinder'
  | 'cone'
  | 'plane'
  | 'ramp'
  | 'stairs'
  | 'folder'
  | 'bulb'
  | 'camera'
  | 'package'
  | 'piece'

/** A number that the inspector shows. */
export interface Field {
  key: string
  title: string
  quantity: Quantity
  unit?: string
  least: number
  most: number
  step: number
}

/** How far a solid reaches along a direction in its own space, times that direction's length. */
export type Reach = (x: number, y: number, z: number) => number

/** All that the rest of the code needs to know of one kind of entity. */
export interface Kind<Of extends Content = Content> {
  title: string
  icon: IconName
  /** What its content lets a person choose. */
  settings?: {
    title: string
    /** Those that bear on a content, with the default for each that it leaves out. */
    of(content: Of): Record<string, unknown>
    fields: readonly Field[]
  }
  /** For a shape. It fills the cube from -0.5 to 0.5. */
  solid?: {
    triangles(): Triangle[]
    /** By this a tilted sphere rests on the floor, where the box around its tilted box would leave it hovering. */
    reach: Reach
    /** It has no height, and is seen from both sides. */
    isFlat?: true
  }
  /** Its meshes are in a model's file, which the document does not hold. */
  isFromFile?: true
}

export const FRACTION = { quantity: 'factor', least: 0, most: 1, step: 0.05 } as const
