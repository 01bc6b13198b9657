import type { Bounds, Pose, Vec3 } from '@manyhands/gizmo-core'
import type { Entity } from './document.ts'
import type { Borrowed } from './libraries.ts'
import type { Asset } from './maps/assets.ts'
import type { ComponentType } from './maps/component-types.ts'
import type { StoredComponents } from './maps/components.ts'
import type { ShapeKind } from './maps/contents.ts'
import type { Prefab, PrefabPart } from './maps/prefabs.ts'
import type { Properties } from './maps/properties.ts'
import type { Shape } from './maps/shapes.ts'
import type { EntityId, NodePath, Unit } from './values.ts'

/** A node of a model's file, which becomes a part. */
export interface ModelNode extends Pose {
  path: NodePath
  /** An index into the model's nodes. */
  parent: number | null
  hidden?: true
  properties?: Properties
  /** A digest of its mesh's vertices, which is the same in any file that has them. */
  mesh?: string
  /** The box around its own mesh, in its own space. */
  bounds?: Bounds
  /** @internal What an export said of its entity. References name such ids. */
  gameplay?: { id: EntityId; components?: StoredComponents; volume?: Volume }
}

/** @internal The shape that a trigger had, before an export left out its mesh. */
export interface Volume {
  kind: ShapeKind
  shape?: Shape
  position?: Vec3
}

/** Who made a model, and on what terms, as its file says. */
export interface Credit {
  title?: string
  author?: string
  license?: string
  source?: string
  copyright?: string
}

/** A stored model, ready to be placed. */
export interface Model {
  /** Which of the scene's models it is, if it was asked for as one. Two of them may hold the same file. */
  asset?: string
  /** The SHA-256 of its .glb. */
  hash: string
  name: string
  /** Such as `Walls/Ruined`. An import takes it from the file's folders. */
  category?: string
  /** @internal Only for a model of a linked library that the scene has yet to use. Placing it copies this in. */
  borrowed?: Borrowed
  /** Parents come before their children. */
  nodes: ModelNode[]
  /** The box around its meshes, in the file's own units. `null` if it has none. */
  bounds: Bounds | null
  /** What it was made in, if that is known. `placeModel` scales it to metres, and the scene remembers. */
  unit?: Unit
  /** What it was probably made in, if it is implausibly large in metres. */
  suggestedUnit: Unit | null
  /** A level that was exported has one for each of its models. */
  credits: Credit[]
  /** It is a scene of its file other than the main one. An import adds it to the scene's models, and does not place it. */
  isSpare?: true
  /** @internal The types that its nodes' components have, and the components of the scene that it was exported from. */
  gameplay?: { types: Record<string, ComponentType>; components?: StoredComponents }
  /** What the file holds that will not be placed or drawn. */
  notes: string[]
}

/** A scene at one moment, as plain JSON, without its trash. */
export interface PlainScene extends Prefabs {
  name: string
  /** Siblings are in their order. */
  entities: Entity[]
  assets: Record<string, Asset>
  /** The asset of each deleted model that has a part which was moved out of it in time. */
  deletedModels: Record<EntityId, string>
  componentTypes?: Record<string, ComponentType>
  /** The scene's own. */
  components?: StoredComponents
}

/** Prefabs as they travel with their instances. */
export interface Prefabs {
  prefabs?: Record<string, Prefab>
  prefabParts?: Record<string, PrefabPart>
}

/** What an upload held: some models, or a scene. */
export interface Imported {
  models: Model[]
  scene: PlainScene | null
  /** The name of the folder that it all came in. */
  folder?: string
  /** The whole report, the models' own notes included. */
  notes: string[]
}

/** `json` is the scene as text, and `zip` is that with its models. */
/** A `game` is a level ready to play. A `layout` is that without models' meshes, for an engine's own prefabs. */
export const EXPORT_PRESETS = ['game', 'layout'] as const
export type ExportPreset = (typeof EXPORT_PRESETS)[number]

export const EXPORT_FORMATS = ['glb', 'gltf', 'json', 'zip'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** On a model's file that is sent without its deleted parts. */
export const TRIMMED_HEADER = 'manyhands-trimmed'
