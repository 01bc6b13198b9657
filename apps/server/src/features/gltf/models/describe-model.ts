import { type Model, type ModelNode, noteOn, stringifyExact } from '@manyhands/protocol'
import { placedNodes } from '@manyhands/scene'
import type { OpenModel } from './accessors.ts'
import { creditsOf, isOurExport } from './credits.ts'
import { extensionsIn, isCarried, isUnknown } from './extensions.ts'
import { FileGameplay, ownExtras } from './gameplay.ts'
import { type Gltf, unknownKeys } from './gltf-schema.ts'
import { measure, suggestUnit } from './measure.ts'
import { meshDigests } from './mesh-digest.ts'
import { isInvisible, levelsOfDetail, poseOf, propertiesOf } from './nodes.ts'

/** What placing a model would add to a scene. */
export function describeModel(model: OpenModel, name: string, hash: string): Model {
  const { gltf } = model
  const { whole: bounds, ofNode } = measure(model)
  const digests = meshDigests(model)
  const gameplay = new FileGameplay(gltf)
  const placed = placedNodes(gltf)
  const parts = placed.filter(({ index }) => !gameplay.isPhysics(gltf.nodes?.[index] ?? {}))
  const partAt = new Map(parts.map(({ index }, at) => [index, at]))
  const nodes = parts.map(({ index, parent: above, path }): ModelNode => {
    const parent = partAt.get(placed[above ?? -1]?.index ?? -1) ?? null
    const node = gltf.nodes?.[index] ?? {}
    const [hidden, properties, bounds] = [isInvisible(node), propertiesOf(node), ofNode.get(index)]
    const mesh = digests[node.mesh ?? -1]
    const details = {
      ...(mesh && { mesh }),
      ...(hidden && { hidden }),
      ...(properties && { properties }),
      ...(bounds && { bounds }),
    }
    return { path, parent, ...poseOf(node), ...details, ...gameplay.ofNode(node) }
  })
  const suggestedUnit = isOurExport(gltf) ? null : suggestUnit(bounds)

  const oddExtras = (gltf.nodes ?? []).filter((node) => {
    const extras = ownExtras(node)
    return extras !== undefined && stringifyExact(extras) !== '{}' && !propertiesOf(node)
  })
  const extensions = [...(gltf.extensionsUsed ?? []), ...extensionsIn(gltf)]
  const notes = [
    ...notesOnUnplaced(gltf),
    ...gameplay.notes,
    ...noteOn('The editor does not draw or use these extensions. An export keeps them', extensions.filter(isCarried)),
    ...noteOn(
      'The editor ignores these extensions. An export keeps them, unless it would make their indices wrong',
      extensions.filter(isUnknown),
    ),
    ...noteOn(
      'The extras of these nodes are too large to be properties, or are not objects. An export keeps them',
      oddExtras.map((node) => node.name ?? ''),
    ),
  ]
  return { hash, name, nodes, bounds, suggestedUnit, credits: creditsOf(gltf), ...gameplay.ofModel, notes }
}

/** What a file holds outside its scenes. */
export function notesOnUnplaced(gltf: Gltf): string[] {
  const { scenes = [], nodes = [] } = gltf
  const reached = new Set([
    ...placedNodes(gltf).map(({ index }) => index),
    ...scenes.flatMap(({ nodes = [] }) => nodes),
  ])
  for (const index of reached) {
    const node = nodes[index] ?? {}
    for (const next of [...(node.children ?? []), ...levelsOfDetail(node)]) reached.add(next)
  }
  return [
    ...noteOn(
      'These nodes are in none of the file’s scenes, and are left out',
      nodes.flatMap(({ name }, index) => (reached.has(index) ? [] : [name || `node ${index}`])),
    ),
    ...noteOn('glTF does not define these keys at the top of the file, and they are left out', unknownKeys(gltf)),
  ]
}
