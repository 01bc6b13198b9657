import type { Pose } from '@manyhands/gizmo-core'

export const DOCUMENT_FORMAT = 1

/** 1 to 64 letters, digits, `-` and `_`. */
export type EntityId = string

/** Each fills the cube from -0.5 to 0.5, but for the plane, which is flat in Y. */
export const SHAPE_KINDS = ['box', 'sphere', 'cylinder', 'cone', 'plane', 'ramp', 'stairs'] as const
export type ShapeKind = (typeof SHAPE_KINDS)[number]

/**
 * The way from a model's top to one of its nodes. Indices would not do, because exporters renumber nodes;
 * nor would names alone, which may be missing or repeated.
 */
export type NodePath = [name: string, occurrenceAmongSiblings: number][]

export type Content =
  | { kind: 'group' }
  | { kind: ShapeKind; color?: string }
  | { kind: 'model'; asset: string }
  | { kind: 'part'; model: EntityId; path: NodePath }

/** Parent and pose are one value, so that a reparent racing a move ends as something that one person meant. */
export interface Placement extends Pose {
  parent: EntityId | null
}

/** The current version of a model, whose bytes live outside the document. */
export interface Asset {
  hash: string
  name: string
}

/** The root maps that clients write, and what each holds per id. */
export interface Values {
  contents: Content
  placements: Placement
  names: string
  orders: string
  trashed: boolean
  assets: Asset
}

export type MapName = keyof Values
export type Value = Values[MapName]

export const MAP_NAMES = ['contents', 'placements', 'names', 'orders', 'trashed', 'assets'] as const satisfies MapName[]

/** One value's place in the document. */
export interface Slot {
  map: MapName
  id: string
}

export const slotKey = ({ map, id }: Slot) => `${map}/${id}`

export interface Entity extends Placement {
  id: EntityId
  name: string
  content: Content
}
