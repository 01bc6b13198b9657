import type { Quantity } from '@manyhands/gizmo-core/numbers'
import type { Content, Shape } from '@manyhands/protocol'
import type { Form } from '../solids/polyhedron.ts'

/** Each interface has its own picture for each. */
export type IconName =
  | 'box'
  | 'sphere'
  | 'cylinder'
  | 'cone'
  | 'plane'
  | 'ramp'
  | 'stairs'
  | 'arch'
  | 'prism'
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
  isWhole?: true
}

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
  /** For a shape. */
  solid?: {
    form(shape: Shape): Form
    /** The numbers of its `Shape` that bear on it, besides its size. */
    measures: (Field & { of(shape: Shape): number })[]
  }
  /** Its meshes are in a model's file, which the document does not hold. */
  isFromFile?: true
}

export const FRACTION = { quantity: 'factor', least: 0, most: 1, step: 0.05 } as const
