import type { Pose, Vec3 } from '@manyhands/gizmo-core'
import type { Asset, Entity, EntityId, NodePath, Properties } from './document.ts'

/** In metres. glTF allows only the first, but files come in all of them. */
export const UNITS = { m: 1, cm: 0.01, mm: 0.001, in: 0.0254, ft: 0.3048 } as const
export type Unit = keyof typeof UNITS

/** A node of a model's file, which becomes a part. */
export interface ModelNode extends Pose {
  path: NodePath
  /** An index into the model's nodes. */
  parent: number | null
  hidden?: true
  properties?: Properties
}

/** A stored model, ready to be placed. */
export interface Model {
  /** The SHA-256 of its .glb. */
  hash: string
  name: string
  /** Parents come before their children. */
  nodes: ModelNode[]
  /** The box around its meshes, in the file's own units. `null` if it has none. */
  bounds: { min: Vec3; max: Vec3 } | null
  /** What it was probably made in, if it is implausibly large in metres. */
  suggestedUnit: Unit | null
  /** What the file holds that will not be placed or drawn. */
  notes: string[]
}

/** A scene at one moment, as plain JSON, without its trash. */
export interface PlainScene {
  name: string
  /** Siblings are in their order. */
  entities: Entity[]
  assets: Record<string, Asset>
  /** The asset of each deleted model that has a part which was moved out of it in time. */
  deletedModels: Record<EntityId, string>
}

/** What an upload held: some models, or a scene. */
export interface Imported {
  models: Model[]
  scene: PlainScene | null
  /** The whole report, the models' own notes included. */
  notes: string[]
}

/** `json` is the scene as text, and `zip` is that with its models. */
export const EXPORT_FORMATS = ['glb', 'gltf', 'json', 'zip'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]
