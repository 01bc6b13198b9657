// Where glTF objects hold indices of one another. Mending a file and merging files both go by these tables.
import { isRecord } from '@manyhands/protocol'
import type { Gltf } from './gltf-schema.ts'

/** The lists that live in an extension of the document. */
export const EXTENSION_LISTS = {
  lights: 'KHR_lights_punctual',
  variants: 'KHR_materials_variants',
  packets: 'KHR_xmp_json_ld',
  shapes: 'OMI_physics_shape',
  colliders: 'OMI_collider',
  physicsMaterials: 'OMI_physics_body',
  collisionFilters: 'OMI_physics_body',
  physicsJoints: 'OMI_physics_joint',
  constraints: 'OMI_physics_joint',
} as const

const CORE_LISTS = [
  ...(['scenes', 'nodes', 'skins', 'animations', 'meshes', 'materials', 'textures'] as const),
  ...(['images', 'accessors', 'bufferViews', 'samplers', 'cameras'] as const),
]

type ExtensionList = keyof typeof EXTENSION_LISTS
export type List = (typeof CORE_LISTS)[number] | ExtensionList
export const LISTS = [...CORE_LISTS, ...Object.keys(EXTENSION_LISTS)] as List[]

/** What holds an index: an item of a list, the document itself, or any other object. */
export type Holder = List | 'document' | 'other'

/**
 * In a path, `*` is every item or field, `**` is any depth, and `*Texture` is every field whose name ends so.
 * `!` marks what cannot do without the index, and goes when its target does. Without one, only the index goes.
 */
type References = Partial<Record<Holder, Record<string, List>>>

const REFERENCES: References = {
  scenes: { 'nodes.*': 'nodes' },
  nodes: {
    'children.*': 'nodes',
    mesh: 'meshes',
    skin: 'skins',
    camera: 'cameras',
    'extensions.KHR_lights_punctual!.light': 'lights',
    'extensions.EXT_mesh_gpu_instancing!.attributes.*': 'accessors',
  },
  skins: { '!.joints.*': 'nodes', skeleton: 'nodes', inverseBindMatrices: 'accessors' },
  animations: { 'channels.*!.target.node': 'nodes', 'samplers.*.input': 'accessors', 'samplers.*.output': 'accessors' },
  meshes: {
    'primitives.*!.indices': 'accessors',
    'primitives.*.attributes.*': 'accessors',
    'primitives.*.targets.*.*': 'accessors',
    'primitives.*.material': 'materials',
    'primitives.*!.extensions.KHR_draco_mesh_compression.bufferView': 'bufferViews',
    'primitives.*.extensions.KHR_materials_variants.mappings.*!.material': 'materials',
    'primitives.*.extensions.KHR_materials_variants.mappings.*!.variants.*': 'variants',
  },
  materials: { '**.*Texture!.index': 'textures' },
  textures: { sampler: 'samplers', source: 'images', 'extensions.*!.source': 'images' },
  images: { '!.bufferView': 'bufferViews' },
  accessors: {
    '!.bufferView': 'bufferViews',
    'sparse!.indices.bufferView': 'bufferViews',
    'sparse!.values.bufferView': 'bufferViews',
  },
  shapes: { '!.convex.mesh': 'meshes', '!.trimesh.mesh': 'meshes', '!.mesh': 'meshes' },
  colliders: { '!.mesh': 'meshes' },
}

const ON_ANY_OBJECT = { 'extensions.KHR_xmp_json_ld!.packet': 'packets' } as const

/** The vendors' extensions whose indices are known, with paths from the extension. In these, -1 is a way to say none. */
export const VENDOR_REFERENCES: Record<string, References> = {
  MSFT_lod: { nodes: { '!.ids.*': 'nodes' }, materials: { '!.ids.*': 'materials' } },
  MOZ_lightmap: { materials: { '!.index': 'textures' } },
  OMI_collider: { nodes: { '!.collider': 'colliders' } },
  OMI_physics_shape: { nodes: { '!.shape': 'shapes' } },
  OMI_physics_gravity: { nodes: { '!.shaped.shape': 'shapes' } },
  OMI_physics_body: {
    nodes: {
      'collider.shape': 'shapes',
      'collider.physicsMaterial': 'physicsMaterials',
      'collider.collisionFilter': 'collisionFilters',
      'trigger.shape': 'shapes',
      'trigger.collisionFilter': 'collisionFilters',
      'trigger.nodes.*': 'nodes',
    },
  },
  OMI_physics_joint: {
    nodes: {
      '!.connectedNode': 'nodes',
      '!.nodeA': 'nodes',
      '!.nodeB': 'nodes',
      '!.joint': 'physicsJoints',
      '!.constraints.*': 'constraints',
    },
  },
  VRM: {
    document: {
      '!.humanoid.humanBones.*.node': 'nodes',
      'meta.texture': 'textures',
      'firstPerson.firstPersonBone': 'nodes',
      'firstPerson.meshAnnotations.*!.mesh': 'meshes',
      'blendShapeMaster.blendShapeGroups.*.binds.*!.mesh': 'meshes',
      'secondaryAnimation.boneGroups.*.center': 'nodes',
      'secondaryAnimation.boneGroups.*.bones.*': 'nodes',
      // Springs name these by their places in this list, so none can go alone.
      'secondaryAnimation!.colliderGroups.*.node': 'nodes',
      'materialProperties.*.textureProperties.*': 'textures',
    },
  },
  VRMC_vrm: {
    document: {
      '!.humanoid.humanBones.*.node': 'nodes',
      'meta.thumbnailImage': 'images',
      'firstPerson.meshAnnotations.*!.node': 'nodes',
      'expressions.*.*.morphTargetBinds.*!.node': 'nodes',
      'expressions.*.*.materialColorBinds.*!.material': 'materials',
      'expressions.*.*.textureTransformBinds.*!.material': 'materials',
    },
  },
  VRMC_springBone: {
    document: { '!.colliders.*.node': 'nodes', 'springs.*.center': 'nodes', 'springs.*!.joints.*.node': 'nodes' },
  },
  VRMC_node_constraint: { nodes: { '!.constraint.*.source': 'nodes' } },
  VRMC_materials_mtoon: {},
  VRMC_springBone_extended_collider: {},
}

export const isExtensionList = (list: List): list is ExtensionList => list in EXTENSION_LISTS

export function itemsOf(gltf: Gltf, list: List): object[] {
  if (!isExtensionList(list)) return gltf[list] ?? []
  const holder = gltf.extensions?.[EXTENSION_LISTS[list]]
  const items = isRecord(holder) ? (holder as Record<string, unknown>)[list] : undefined
  return Array.isArray(items) ? items : []
}

interface Reference {
  /** The first leads from a wrapper to the item, so that the item too can be what goes. */
  steps: string[]
  /** Which step's value goes with the target. */
  goesAt: number
  target: List
  isVendors: boolean
}

function referencesOf(holder: Holder): Reference[] {
  const read = (paths: Record<string, List> = {}, from: string, isVendors: boolean) =>
    Object.entries(paths).map(([path, target]) => {
      const steps = `${from}${path.startsWith('!') ? '' : '.'}${path}`.split('.')
      const marked = steps.findIndex((step) => step.endsWith('!'))
      const goesAt = marked < 0 ? steps.length - 1 : marked
      return { steps: steps.map((step) => step.replace('!', '')), goesAt, target, isVendors }
    })
  return [
    ...read({ ...REFERENCES[holder], ...ON_ANY_OBJECT }, 'item', false),
    ...Object.entries(VENDOR_REFERENCES).flatMap(([name, paths]) =>
      read(paths[holder], `item.extensions.${name}`, true),
    ),
  ]
}

const BY_HOLDER = new Map([...LISTS, 'document' as const, 'other' as const].map((each) => [each, referencesOf(each)]))

/** Gives a target's new index, or none if it is gone. */
export type MapIndex = (target: List, index: number, where: { isVendors: boolean }) => number | undefined

/** Replaces each index that an object holds. Gives false if the object cannot do without one that is gone. */
export function mapReferences(holder: Holder, item: object, map: MapIndex): boolean {
  const wrapper = { item }
  for (const reference of BY_HOLDER.get(holder) ?? []) walk(wrapper, 0, reference, map)
  return 'item' in wrapper
}

/** Gives false when an index below has lost its target, and what goes with that is still to be reached. */
function walk(value: unknown, depth: number, reference: Reference, map: MapIndex): boolean {
  if (!Array.isArray(value) && !isRecord(value)) return true
  const holder = value as Record<string, unknown>
  const step = reference.steps[depth] ?? ''
  if (step === '**') {
    walk(holder, depth + 1, reference, map)
    for (const [key, inner] of Object.entries(holder)) if (key !== 'extras') walk(inner, depth, reference, map)
    return true
  }

  const keys = step.startsWith('*') ? Object.keys(holder).filter((key) => key.endsWith(step.slice(1))) : [step]
  const lost = keys.filter((key) => {
    if (depth < reference.steps.length - 1) return !walk(holder[key], depth + 1, reference, map)
    if (holder[key] === undefined || (reference.isVendors && holder[key] === -1)) return false
    const index = map(reference.target, holder[key] as number, reference)
    if (index !== undefined) holder[key] = index
    return index === undefined
  })
  if (depth !== reference.goesAt) return lost.length === 0
  for (const key of lost.toReversed()) {
    if (Array.isArray(value)) value.splice(Number(key), 1)
    else delete holder[key]
  }
  return true
}
