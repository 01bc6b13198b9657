// `extras.manyhands`, as an import reads it back. A file may say anything there, and what is not sound is passed over.
import {
  type ComponentType,
  idSchema,
  isRecord,
  type Model,
  type ModelNode,
  noteOn,
  type StoredComponents,
  volumeSchema,
} from '@manyhands/protocol'
import { storedFromNames, typesFromSpecs } from '@manyhands/scene'
import type { Gltf, GltfNode } from './gltf-schema.ts'
import { itemsOf } from './references.ts'

type Annotated = { extras?: unknown }

const field = (value: unknown, key: string) => (isRecord(value) ? value[key] : undefined)
const dataOn = ({ extras }: Annotated = {}) => field(extras, 'manyhands')

/** Someone's own property may have the same name. */
const hasNodeData = (node: Annotated) => idSchema.safeParse(field(dataOn(node), 'id')).success

export const ownExtras = (node: GltfNode) => (hasNodeData(node) ? withoutData(node) : node.extras)

function withoutData({ extras }: Annotated) {
  if (!isRecord(extras)) return extras
  const { manyhands: _, ...others } = extras
  return Object.keys(others).length > 0 ? others : undefined
}

/** It is the entities' by now, and an export writes it anew. */
export function forgetData({ nodes = [], scenes = [] }: Gltf) {
  for (const holder of [...nodes.filter(hasNodeData), ...scenes.filter(dataOn)]) holder.extras = withoutData(holder)
}

export class FileGameplay {
  readonly #gltf: Gltf
  readonly #data: unknown
  readonly #types: Record<string, ComponentType>
  readonly #unsound = new Set<string>()
  readonly #components: StoredComponents | undefined

  constructor(gltf: Gltf) {
    this.#gltf = gltf
    this.#data = dataOn(gltf.scenes?.[gltf.scene ?? 0])
    this.#types = typesFromSpecs(field(this.#data, 'types'))
    this.#components = this.#read(this.#data)
  }

  get ofModel(): Pick<Model, 'gameplay'> {
    const [types, components] = [this.#types, this.#components]
    return components || Object.keys(types).length > 0 ? { gameplay: { types, ...(components && { components }) } } : {}
  }

  get notes() {
    return noteOn('These components do not fit the types in the file, and are left out', this.#unsound)
  }

  /** A preset made it to hold a collider or a trigger's volume. It is no part, and the next export makes it again. */
  isPhysics(node: GltfNode) {
    const isEmpty = node.mesh === undefined && !node.children && !hasNodeData(node)
    return Boolean(field(this.#data, 'preset') && node.extensions?.OMI_physics_body && isEmpty)
  }

  ofNode(node: GltfNode): Pick<ModelNode, 'gameplay'> {
    if (!hasNodeData(node)) return {}
    const components = this.#read(dataOn(node))
    const inside = (node.children ?? []).flatMap((index) => this.#gltf.nodes?.[index] ?? [])
    const volume = [node, ...inside.filter((child) => this.isPhysics(child))].map(this.#volumeOn).find(Boolean)
    const id = field(dataOn(node), 'id') as string
    return { gameplay: { id, ...(components && { components }), ...(volume && { volume }) } }
  }

  readonly #volumeOn = ({ extensions }: GltfNode) => {
    const index = field(field(extensions?.OMI_physics_body, 'trigger'), 'shape')
    return volumeSchema.safeParse(dataOn(itemsOf(this.#gltf, 'shapes')[Number(index)])).data
  }

  #read(data: unknown) {
    const components = storedFromNames(field(data, 'components'), this.#types, (name) => this.#unsound.add(name))
    return Object.keys(components).length > 0 ? components : undefined
  }
}
