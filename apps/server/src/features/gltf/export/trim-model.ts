import type { Entity, ModelNode } from '@manyhands/protocol'
import { pathKey, propertyKey } from '@manyhands/scene'
import { openStored } from '../mend/mend-gltf.ts'
import { describeModel } from '../models/describe-model.ts'
import { writeGlb } from '../models/glb.ts'
import { reading } from '../models/problem.ts'
import { exportGltf } from './export-gltf.ts'
import { REST } from './poses.ts'
import { Shapes } from './shapes.ts'

const ROOT = 'root'

/**
 * A stored model without the nodes and properties that have been deleted, for someone who may see only the present.
 * `shown` is from `shownNodesOf`. A node that stays is found by the same path. Undefined if nothing would go.
 */
export function trimModel(bytes: Uint8Array, shown: readonly string[]): Uint8Array | undefined {
  const asset = { name: 'Model', hash: 'file' }
  const { nodes } = reading(asset.name, () => describeModel(openStored(bytes), asset.name, asset.hash))
  const keys = new Set(shown)
  const isShown = nodes.map(({ path }) => keys.has(pathKey(path)))
  const propertiesOf = ({ properties = {} }: ModelNode) => Object.entries(properties)
  const shownProperties = (node: ModelNode) =>
    propertiesOf(node).filter((each) => keys.has(propertyKey(node.path, each)))
  const isWhole = (node: ModelNode, at: number) =>
    isShown[at] && shownProperties(node).length === propertiesOf(node).length
  if (nodes.every(isWhole)) return undefined

  const kept = keepingPaths(nodes, isShown)
  const root: Entity = { id: ROOT, name: asset.name, parent: null, ...REST, content: { kind: 'model', asset: ROOT } }
  const parts = nodes.flatMap((node, at): Entity[] => {
    const { path, parent, position, rotation, scale, hidden } = node
    const [name = ''] = path.at(-1) ?? []
    const content = { kind: 'part', model: ROOT, path } as const
    const part = { id: String(at), name, parent: String(parent ?? ROOT), position, rotation, scale, hidden, content }
    const properties = shownProperties(node)
    return kept[at] ? [{ ...part, ...(properties.length > 0 && { properties: Object.fromEntries(properties) }) }] : []
  })
  const scene = { name: asset.name, entities: [root, ...parts], assets: { [ROOT]: asset }, deletedModels: {} }
  const spacers = new Set(parts.map(({ id }) => id).filter((id) => !isShown[Number(id)]))
  const { json, binary } = reading(asset.name, () =>
    exportGltf(scene, () => bytes, { hidden: true, spacers }, new Shapes([])),
  )
  return writeGlb(json, binary)
}

/** A path names a node's ancestors, and counts the earlier siblings that have its name. So those must stay too. */
function keepingPaths(nodes: readonly ModelNode[], isShown: readonly boolean[]): boolean[] {
  const kept = [...isShown]
  const keptNames = new Set<string>()
  for (const [at, { path, parent }] of [...nodes.entries()].reverse()) {
    const name = `${parent}/${path.at(-1)?.[0]}`
    kept[at] ||= keptNames.has(name)
    if (!kept[at]) continue
    keptNames.add(name)
    if (parent !== null) kept[parent] = true
  }
  return kept
}
