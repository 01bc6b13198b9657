import { boundedNumber, describeIssue, nameSchema, vec3Schema } from '@manyhands/protocol'
import { z } from 'zod'
import { FileProblem } from './problem.ts'

export const COMPONENT_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 }
export const COMPONENT_COUNTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 }
export const FLOAT = 5126
const MAX_ITEMS = 1_000_000

/** One that points at nothing is mended. */
const index = z.int()
const amount = z.int().min(0)
const list = <Item extends z.ZodType>(item: Item) => z.array(item).optional()
const attributes = z.record(z.string(), index)

/** Any glTF object: these fields, these extensions, and whatever else it has. */
const object = <Shape extends z.ZodRawShape, Extensions extends z.ZodRawShape = Record<never, never>>(
  shape: Shape,
  extensions = {} as Extensions,
) =>
  z.object({
    name: z.string().optional(),
    extras: z.unknown().optional(),
    extensions: z.looseObject(extensions).partial().optional(),
    ...shape,
  })

const node = object(
  {
    name: nameSchema.optional(),
    children: list(index),
    mesh: index.optional(),
    skin: index.optional(),
    weights: z.unknown().optional(),
    matrix: z.array(boundedNumber).length(16).optional(),
    translation: vec3Schema.optional(),
    rotation: z.tuple([z.number(), z.number(), z.number(), z.number()]).optional(),
    scale: vec3Schema.optional(),
  },
  {
    EXT_mesh_gpu_instancing: z.object({ attributes }),
    KHR_node_visibility: z.object({ visible: z.boolean().optional() }),
  },
)

const range = z.object({ buffer: index, byteOffset: amount.optional(), byteLength: amount })
const meshopt = range.extend({
  count: amount,
  filter: z.string().optional(),
  byteStride: amount.min(2).max(256),
  mode: z.enum(['ATTRIBUTES', 'TRIANGLES', 'INDICES']),
})
const bufferView = object(
  { ...range.shape, byteStride: amount.optional(), target: amount.optional() },
  { EXT_meshopt_compression: meshopt, KHR_meshopt_compression: meshopt },
)

const sparsePart = z.object({ bufferView: index, byteOffset: amount.optional() })
const componentType = z.literal([5120, 5121, 5122, 5123, 5125, FLOAT])
const accessor = object({
  bufferView: index.optional(),
  byteOffset: amount.optional(),
  componentType,
  type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
  count: amount,
  normalized: z.boolean().optional(),
  min: list(z.number()),
  max: list(z.number()),
  sparse: z.object({ count: amount, indices: sparsePart.extend({ componentType }), values: sparsePart }).optional(),
})

const channel = object({
  sampler: index,
  target: object(
    { node: index.optional(), path: z.string() },
    { KHR_animation_pointer: z.object({ pointer: z.string() }) },
  ),
})

const animation = object({
  channels: z.array(channel),
  samplers: z.array(object({ input: index, output: index, interpolation: z.string().optional() })),
})

/** The parts of a glTF file that must be sound for it to be placed, drawn and exported. */
const gltfSchema = object(
  {
    asset: object({ version: z.string(), generator: z.string().optional(), copyright: z.string().optional() }),
    extensionsUsed: list(z.string()),
    extensionsRequired: list(z.string()),
    scene: index.optional(),
    scenes: list(object({ nodes: list(index) })),
    nodes: list(node),
    meshes: list(
      object({
        primitives: z.array(object({ attributes, targets: list(attributes), material: index.optional() })),
        weights: z.unknown().optional(),
      }),
    ),
    skins: list(object({ joints: z.array(index), skeleton: index.optional(), inverseBindMatrices: index.optional() })),
    animations: list(animation),
    cameras: list(object({})),
    materials: list(object({ pbrMetallicRoughness: z.record(z.string(), z.unknown()).optional() })),
    textures: list(object({ source: index.optional() })),
    samplers: list(object({})),
    images: list(object({ uri: z.string().optional(), mimeType: z.string().optional(), bufferView: index.optional() })),
    accessors: list(accessor),
    bufferViews: list(bufferView),
    buffers: list(object({ uri: z.string().optional(), byteLength: amount })),
  },
  {
    KHR_lights_punctual: z.object({ lights: list(object({})) }),
    KHR_materials_variants: z.object({ variants: list(object({})) }),
    KHR_xmp_json_ld: z.object({ packets: list(z.object({})) }),
  },
)

export type Gltf = z.infer<typeof gltfSchema>
export type GltfNode = z.infer<typeof node>
export type Accessor = z.infer<typeof accessor>
export type BufferView = z.infer<typeof bufferView>
export type Animation = z.infer<typeof animation>
export type Channel = z.infer<typeof channel>
export type ByteRange = z.infer<typeof range>

/** Those at the top of a file that glTF does not define. */
export const unknownKeys = (gltf: Gltf) => Object.keys(gltf).filter((key) => !Object.hasOwn(gltfSchema.shape, key))

const versioned = z.object({ asset: z.object({ version: z.coerce.string() }) })

/** Gives the same object back, with all that the schema does not know of still in it. */
export function asGltf(json: unknown): Gltf {
  const version = versioned.safeParse(json).data?.asset.version
  if (version?.startsWith('1')) throw new FileProblem(`is glTF ${version}. Export it again as glTF 2.0`)
  // Checking costs memory for each item, and more for each fault.
  const [tooLong] = Object.entries(json ?? {}).find(([, list]) => Array.isArray(list) && list.length > MAX_ITEMS) ?? []
  if (tooLong) throw new FileProblem(`has more than ${MAX_ITEMS.toLocaleString('en')} ${tooLong}`)
  const { error } = gltfSchema.safeParse(json)
  if (error) throw new FileProblem(`is not valid glTF: ${describeIssue(error)}`)
  if (!version?.startsWith('2.')) throw new FileProblem(`is glTF ${version}, not 2.0`)
  return json as Gltf
}
