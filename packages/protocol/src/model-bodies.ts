import { z } from 'zod'
import { definitionOf, entitySchema, type Values } from './document.ts'
import { atQuery } from './http.ts'
import { LIMITS } from './limits.ts'
import { assetShape } from './maps/assets.ts'
import { componentTypeSchema } from './maps/component-types.ts'
import { storedComponentsSchema } from './maps/components.ts'
import { SHAPE_KINDS } from './maps/contents.ts'
import { propertiesSchema } from './maps/properties.ts'
import { shapes } from './maps/shapes.ts'
import { EXPORT_FORMATS, EXPORT_PRESETS, type Imported, type Model, type Volume } from './models.ts'
import { hashSchema, idSchema, nameSchema, nodePathSchema, poseShape, unitSchema } from './values.ts'

const flag = z.literal(true).optional()
const point = z.tuple([z.number(), z.number(), z.number()])
const box = z.object({ min: point, max: point })
const bounds = box.nullable()
const credit = z.partialRecord(z.enum(['title', 'author', 'license', 'source', 'copyright']), z.string())
const notes = z.array(z.string())

export const volumeSchema: z.ZodType<Volume, Volume> = z.object({
  kind: z.enum(SHAPE_KINDS),
  shape: (shapes.value as z.ZodType<Values['shapes'], Values['shapes']>).optional(),
  position: poseShape.position.optional(),
})
const components = storedComponentsSchema.optional()

export const modelBody: z.ZodType<Model, Model> = z.object({
  hash: hashSchema,
  name: nameSchema,
  category: nameSchema.optional(),
  nodes: z.array(
    z.object({
      path: nodePathSchema,
      parent: z.int().min(0).nullable(),
      ...poseShape,
      hidden: flag,
      properties: propertiesSchema.optional(),
      mesh: z.string().optional(),
      bounds: box.optional(),
      gameplay: z.object({ id: idSchema, components, volume: volumeSchema.optional() }).optional(),
    }),
  ),
  bounds,
  suggestedUnit: unitSchema.nullable(),
  credits: z.array(credit),
  isSpare: flag,
  gameplay: z.object({ types: z.record(idSchema, componentTypeSchema), components }).optional(),
  notes,
})

const recordOf = <Map extends 'prefabs' | 'prefabParts'>(map: Map) =>
  z.record(idSchema, definitionOf(map).value as z.ZodType<Values[Map], Values[Map]>).optional()

export const prefabsShape = { prefabs: recordOf('prefabs'), prefabParts: recordOf('prefabParts') }

export const importedBody: z.ZodType<Imported, Imported> = z.object({
  models: z.array(modelBody),
  scene: z
    .object({
      name: z.string(),
      entities: z.array(entitySchema),
      assets: z.record(idSchema, z.object(assetShape)),
      deletedModels: z.record(idSchema, idSchema),
      componentTypes: z.record(idSchema, componentTypeSchema).optional(),
      components: storedComponentsSchema.optional(),
      ...prefabsShape,
    })
    .nullable(),
  folder: z.string().optional(),
  notes,
})

/** A scene that was made from an upload. */
export const importedSceneBody = z.object({
  id: idSchema,
  models: z.array(
    z.object({
      hash: hashSchema,
      name: z.string(),
      bounds,
      suggestedUnit: unitSchema.nullable(),
    }),
  ),
  notes,
})

export const presetSchema = z
  .enum(EXPORT_PRESETS)
  .optional()
  .describe('Makes a .glb or .gltf for an engine: `game` is ready to play, and `layout` is that without models’ meshes')

export const exportRequestBody = z.strictObject({
  ...atQuery.shape,
  preset: presetSchema,
  format: z.enum(EXPORT_FORMATS),
  select: z.array(idSchema).min(1).max(LIMITS.entities).optional().describe('Only these, with all that is in them'),
  hidden: z.boolean().default(false).describe('Whether a .glb or .gltf takes hidden entities'),
  animations: z.boolean().default(true).describe('Whether a .glb or .gltf takes animations'),
  unplaced: z
    .boolean()
    .default(false)
    .describe('Whether a .json or .zip takes the models that are kept, but not placed'),
  partial: z.boolean().default(false).describe('Whether to go on without a model whose stored file is lost'),
})
export type ExportRequest = z.input<typeof exportRequestBody>

export const exportReportBody = z.object({
  fileName: z.string(),
  notes,
  importable: z.boolean().describe('False if it is past a limit of the import. A note says which'),
})
