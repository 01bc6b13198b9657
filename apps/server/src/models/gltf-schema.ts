import { boundedNumber, nameSchema, vec3Schema } from '@manyhands/protocol'
import { z } from 'zod'

const index = z.int().min(0)
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([])

export const COMPONENT_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 }
export const COMPONENT_COUNTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 }

/** The parts of a glTF file that must be sound for it to be placed and drawn. The rest is stored as it is. */
export const gltfSchema = z.object({
  asset: z.object({ version: z.string() }),
  extensionsRequired: list(z.string()),
  scene: index.optional(),
  scenes: list(z.object({ name: z.string().optional(), nodes: list(index) })),
  nodes: list(
    z.object({
      name: nameSchema.optional(),
      children: list(index),
      mesh: index.optional(),
      skin: index.optional(),
      matrix: z.array(boundedNumber).length(16).optional(),
      translation: vec3Schema.default([0, 0, 0]),
      rotation: z.tuple([z.number(), z.number(), z.number(), z.number()]).default([0, 0, 0, 1]),
      scale: vec3Schema.default([1, 1, 1]),
    }),
  ),
  meshes: list(
    z.object({
      primitives: list(
        z.object({ attributes: z.record(z.string(), index), indices: index.optional(), material: index.optional() }),
      ),
    }),
  ),
  skins: list(z.object({ joints: z.array(index), inverseBindMatrices: index.optional() })),
  materials: list(z.object({})),
  images: list(z.object({ uri: z.string().optional(), bufferView: index.optional() })),
  accessors: list(
    z.object({
      bufferView: index.optional(),
      byteOffset: index.default(0),
      componentType: z.literal([5120, 5121, 5122, 5123, 5125, 5126]),
      type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
      count: index,
    }),
  ),
  bufferViews: list(
    z.object({ buffer: index, byteOffset: index.default(0), byteLength: index, byteStride: index.optional() }),
  ),
  buffers: list(
    z.object({
      uri: z.string().optional(),
      byteLength: index,
      extensions: z.record(z.string(), z.unknown()).optional(),
    }),
  ),
})

export type Gltf = z.infer<typeof gltfSchema>
