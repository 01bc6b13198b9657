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

export interface ShapeContent {
  kind: ShapeKind
  color?: string
  /** From 0, a mirror, to 1, chalk. */
  roughness?: number
}

export const LIGHT_TYPES = ['point', 'spot', 'directional'] as const

/** As in glTF, it shines down its own -Z. */
export interface LightContent {
  kind: 'light'
  type: (typeof LIGHT_TYPES)[number]
  color?: string
  /** In candela, or lux for a directional light. */
  intensity?: number
  /** In metres. 0 is without end. */
  range?: number
  /** A spot's, from its axis to its edge. */
  angleDeg?: number
  /** The share of a spot's angle over which it fades, from 0 to 1. */
  softness?: number
}

/** As in glTF, it looks down its own -Z. */
export interface CameraContent {
  kind: 'camera'
  /** From the bottom of the picture to the top. */
  fovDeg?: number
  near?: number
  far?: number
}

/** What a field that is left out means, to the editor and to an export alike. */
export const CONTENT_DEFAULTS = {
  shape: { color: '#b4b9c4', roughness: 0.8 },
  light: { color: '#ffffff', range: 0, angleDeg: 35, softness: 0.25 },
  intensity: { point: 20, spot: 60, directional: 2 },
  camera: { fovDeg: 50, near: 0.1, far: 1_000 },
} as const

export type Content =
  | { kind: 'group' }
  | ShapeContent
  | LightContent
  | CameraContent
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
  /** Not drawn, nor is anything inside it. */
  hidden: boolean
  /** The editor will not move it by accident. Scripts may. */
  pinned: boolean
  /** A JSON object as text, or nothing. As an object, a `__proto__` key would not survive Yjs. */
  properties: string
  assets: Asset
}

export type MapName = keyof Values
export type Value = Values[MapName]

export const MAP_NAMES = [
  'contents',
  'placements',
  'names',
  'orders',
  'trashed',
  'hidden',
  'pinned',
  'properties',
  'assets',
] as const satisfies MapName[]

/** One value's place in the document. */
export interface Slot {
  map: MapName
  id: string
}

export const slotKey = ({ map, id }: Slot) => `${map}/${id}`

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }
/** The team's own data about an entity: its `extras` in glTF. */
export type Properties = { [key: string]: Json }

/** `hidden`, `pinned` and `properties` are there only when set. */
export interface Entity extends Placement {
  id: EntityId
  name: string
  content: Content
  hidden?: true
  pinned?: true
  properties?: Properties
}
