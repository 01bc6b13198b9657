import type { Model, ModelNode } from '@manyhands/protocol'
import { placedNodes } from '@manyhands/scene'
import { unknownExtensions } from './extensions.ts'
import { type Gltf, unknownKeys } from './gltf-schema.ts'
import { measure, suggestUnit } from './measure.ts'
import { isOurExport, type OpenModel, poseOf, propertiesOf } from './stored-model.ts'
import { noteOn } from './wording.ts'

/** What placing a model would add to a scene. */
export function describeModel(model: OpenModel, name: string, hash: string): Model {
  const { gltf } = model
  const nodes = placedNodes(gltf).map(({ index, parent, path }): ModelNode => {
    const node = gltf.nodes?.[index] ?? {}
    const properties = propertiesOf(node)
    const hidden = node.extensions?.KHR_node_visibility?.visible === false
    return { path, parent, ...poseOf(node), ...(hidden && { hidden }), ...(properties && { properties }) }
  })
  const bounds = measure(model)
  const suggestedUnit = isOurExport(gltf) ? null : suggestUnit(bounds)

  const oddExtras = (gltf.nodes ?? []).filter(
    (node) => node.extras !== undefined && JSON.stringify(node.extras) !== '{}' && !propertiesOf(node),
  )
  const notes = [
    ...notesOnUnplaced(gltf),
    ...noteOn('The editor ignores these extensions, and an export copies them as they are', unknownExtensions(gltf)),
    ...noteOn(
      'The extras of these nodes are too large to be properties, or are not objects. An export keeps them',
      oddExtras.map((node) => node.name ?? ''),
    ),
  ]
  return { hash, name, nodes, bounds, suggestedUnit, notes }
}

/** What a file holds outside its main scene. */
export function notesOnUnplaced(gltf: Gltf): string[] {
  const { scene: main = 0, scenes = [], nodes = [] } = gltf
  const placed = new Set(placedNodes(gltf).map(({ index }) => index))
  const others = (list: { name?: string }[], isKept: (index: number) => boolean, noun: string) =>
    list.flatMap(({ name }, index) => (isKept(index) ? [] : [name || `${noun} ${index}`]))
  return [
    ...noteOn(
      'Only the file’s main scene is placed and exported. These scenes are left out',
      others(scenes, (index) => index === main, 'scene'),
    ),
    ...noteOn(
      'These nodes are outside the file’s main scene, and are left out',
      others(nodes, (index) => placed.has(index), 'node'),
    ),
    ...noteOn('glTF does not define these keys at the top of the file, and they are left out', unknownKeys(gltf)),
  ]
}
