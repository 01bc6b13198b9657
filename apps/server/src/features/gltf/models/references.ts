// Where glTF objects hold indices of one another. Checking a file and merging files both go by this table.
import type { Gltf } from './gltf-schema.ts'
import { isRecord } from './json-text.ts'

/** The lists that live in an extension of the document. */
export const EXTENSION_LISTS = {
  lights: 'KHR_lights_punctual',
  variants: 'KHR_materials_variants',
  packets: 'KHR_xmp_json_ld',
} as const

/** In a path, `*` is every item or field, `**` is any depth, and `*Texture` is every field whose name ends so. */
const REFERENCES = {
  scenes: { 'nodes.*': 'nodes' },
  nodes: {
    'children.*': 'nodes',
    mesh: 'meshes',
    skin: 'skins',
    camera: 'cameras',
    'extensions.KHR_lights_punctual.light': 'lights',
    'extensions.EXT_mesh_gpu_instancing.attributes.*': 'accessors',
  },
  skins: { 'joints.*': 'nodes', skeleton: 'nodes', inverseBindMatrices: 'accessors' },
  animations: { 'channels.*.target.node': 'nodes', 'samplers.*.input': 'accessors', 'samplers.*.output': 'accessors' },
  meshes: {
    'primitives.*.attributes.*': 'accessors',
    'primitives.*.indices': 'accessors',
    'primitives.*.targets.*.*': 'accessors',
    'primitives.*.material': 'materials',
    'primitives.*.extensions.KHR_draco_mesh_compression.bufferView': 'bufferViews',
    'primitives.*.extensions.KHR_materials_variants.mappings.*.material': 'materials',
    'primitives.*.extensions.KHR_materials_variants.mappings.*.variants.*': 'variants',
  },
  materials: { '**.*Texture.index': 'textures' },
  textures: { sampler: 'samplers', source: 'images', 'extensions.*.source': 'images' },
  images: { bufferView: 'bufferViews' },
  accessors: {
    bufferView: 'bufferViews',
    'sparse.indices.bufferView': 'bufferViews',
    'sparse.values.bufferView': 'bufferViews',
  },
  bufferViews: {},
  samplers: {},
  cameras: {},
  lights: {},
  variants: {},
  packets: {},
} as const

const ON_ANY_OBJECT = { 'extensions.KHR_xmp_json_ld.packet': 'packets' } as const

export type List = keyof typeof REFERENCES
export const LISTS = Object.keys(REFERENCES) as List[]

export const isExtensionList = (list: List): list is keyof typeof EXTENSION_LISTS => list in EXTENSION_LISTS

export function itemsOf(gltf: Gltf, list: List): object[] {
  if (!isExtensionList(list)) return gltf[list] ?? []
  const holder: Partial<Record<List, object[]>> | undefined = gltf.extensions?.[EXTENSION_LISTS[list]]
  return holder?.[list] ?? []
}

/** Replaces each index that an item of a list holds. With no list, only those that any object may hold. */
export function mapReferences(list: List | undefined, item: object, map: (target: List, index: number) => number) {
  const paths: Record<string, List> = { ...(list && REFERENCES[list]), ...ON_ANY_OBJECT }
  for (const [path, target] of Object.entries(paths)) walk(item, path.split('.'), (index) => map(target, index))
}

function walk(value: unknown, [step = '', ...rest]: string[], map: (index: number) => number) {
  if (typeof value !== 'object' || value === null) return
  const holder = value as Record<string, unknown>
  if (step === '**') {
    walk(holder, rest, map)
    for (const [key, inner] of Object.entries(holder)) if (key !== 'extras') walk(inner, [step, ...rest], map)
    return
  }
  const keys = step.startsWith('*') ? Object.keys(holder).filter((key) => key.endsWith(step.slice(1))) : [step]
  for (const key of keys) {
    if (rest.length > 0) walk(holder[key], rest, map)
    else if (holder[key] !== undefined) holder[key] = map(holder[key] as number)
  }
}

/** The name of every extension that is on some object. */
export function extensionsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null) return found
  for (const [key, inner] of Object.entries(value)) {
    if (key === 'extensions' && isRecord(inner)) for (const name of Object.keys(inner)) found.add(name)
    if (key !== 'extras') extensionsIn(inner, found)
  }
  return found
}
