// What one part of a file expects of a mesh, and the mesh does not have.
import { withChannels } from '../models/animations.ts'
import { type Channel, FLOAT, type Gltf } from '../models/gltf-schema.ts'
import { labelOf, type Mends } from './mends.ts'

type Mesh = NonNullable<Gltf['meshes']>[number]

const MOST_TEXCOORD_SETS = 8

const morphCountOf = (mesh: Mesh | undefined) => mesh?.primitives[0]?.targets?.length ?? 0
const isSkinned = (mesh: Mesh | undefined) =>
  mesh?.primitives.every(({ attributes }) => 'JOINTS_0' in attributes && 'WEIGHTS_0' in attributes)

export function mendMeshes(gltf: Gltf, mends: Mends) {
  const { meshes = [], nodes = [], animations = [] } = gltf
  const meshOf = (node: number | undefined) => meshes[nodes[node ?? -1]?.mesh ?? -1]
  const mendWeights = (holder: { weights?: unknown }, mesh: Mesh | undefined, name: () => string) => {
    if (holder.weights === undefined || [holder.weights].flat().length === morphCountOf(mesh)) return
    mends.add('These had weights for morph targets that they lack', name())
    delete holder.weights
  }

  for (const [index, mesh] of meshes.entries()) {
    mendWeights(mesh, mesh, () => labelOf(gltf, 'meshes', index))
    if (fillTargets(gltf, mesh))
      mends.add('These meshes had an empty morph target, which now moves nothing', labelOf(gltf, 'meshes', index))
    for (const { attributes } of mesh.primitives) {
      if ('JOINTS_0' in attributes === 'WEIGHTS_0' in attributes) continue
      mends.add('These meshes had only one of joints and weights, and now have neither', labelOf(gltf, 'meshes', index))
      delete attributes.JOINTS_0
      delete attributes.WEIGHTS_0
    }
    if (addTexCoords(gltf, mesh)) {
      mends.add(
        'These meshes have textures but had no UVs, so each texture is one colour',
        labelOf(gltf, 'meshes', index),
      )
    }
  }
  for (const [index, node] of nodes.entries()) {
    mendWeights(node, meshOf(index), () => labelOf(gltf, 'nodes', index))
    if (node.skin === undefined || isSkinned(meshOf(index))) continue
    mends.add('These nodes had a skin, but no mesh with joints and weights', labelOf(gltf, 'nodes', index))
    delete node.skin
  }

  const isIdle = ({ target }: Channel) => target.path === 'weights' && morphCountOf(meshOf(target.node)) === 0
  for (const [index, animation] of animations.entries()) {
    if (!animation.channels.some(isIdle)) continue
    mends.add(
      'These animations had a channel for morph targets that its mesh lacks',
      labelOf(gltf, 'animations', index),
    )
    Object.assign(
      animation,
      withChannels(
        animation,
        animation.channels.filter((channel) => !isIdle(channel)),
      ),
    )
  }
  gltf.animations &&= animations.filter(({ channels }) => channels.length > 0)
}

/** Weights name targets by their places, so an empty one must stay. An accessor with no buffer view is all zeros. */
function fillTargets({ accessors = [] }: Gltf, { primitives }: Mesh): boolean {
  const before = accessors.length
  for (const { attributes, targets = [] } of primitives) {
    const count = accessors[attributes.POSITION ?? -1]?.count ?? 1
    for (const target of targets.filter((each) => Object.keys(each).length === 0)) {
      target.POSITION =
        accessors.push({ componentType: FLOAT, type: 'VEC3', count, min: [0, 0, 0], max: [0, 0, 0] }) - 1
    }
  }
  return accessors.length > before
}

/** With zeros, which is what a renderer takes missing UVs for. */
function addTexCoords(gltf: Gltf, { primitives }: Mesh): boolean {
  const { accessors = [] } = gltf
  const before = accessors.length
  for (const { attributes, material = -1 } of primitives) {
    const sets = texCoordSets(gltf.materials?.[material])
    const count = accessors[attributes.POSITION ?? -1]?.count ?? 1
    // glTF allows no gap in their numbers.
    for (let set = 0; set <= Math.min(Math.max(-1, ...sets), MOST_TEXCOORD_SETS); set++) {
      attributes[`TEXCOORD_${set}`] ??= accessors.push({ componentType: FLOAT, type: 'VEC2', count }) - 1
    }
  }
  return accessors.length > before
}

function texCoordSets(value: unknown): number[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key === 'extras') return []
    return key.endsWith('Texture') && inner?.index !== undefined ? [Number(inner.texCoord) || 0] : texCoordSets(inner)
  })
}
