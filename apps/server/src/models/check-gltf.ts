import { LIMITS } from '@manyhands/protocol'
import { ModelProblem } from './glb.ts'
import { COMPONENT_BYTES, COMPONENT_COUNTS, type Gltf } from './gltf-schema.ts'

/** Those that the editor can draw, of the extensions that a file may insist on. */
const DRAWN_EXTENSIONS =
  /^(KHR_(materials_(?!pbrSpecularGlossiness).*|draco_mesh_compression|mesh_quantization|texture_transform|lights_punctual)|EXT_(meshopt_compression|mesh_gpu_instancing|texture_webp|texture_avif))$/

/** Every part's path is stored whole, so a hierarchy that is both large and deep would swamp the document. */
const MAX_PATH_STEPS = 2_000_000
const MAX_UNPACKED_BYTES = 4 * LIMITS.modelBytes

/** Throws at what would break in every browser that opened the scene. */
export function checkGltf(gltf: Gltf, binary: Buffer | undefined) {
  if (!gltf.asset.version.startsWith('2.')) throw new ModelProblem(`is glTF ${gltf.asset.version}, not 2.0`)
  const unsupported = gltf.extensionsRequired.find((name) => !DRAWN_EXTENSIONS.test(name))
  if (unsupported) throw new ModelProblem(`needs the extension ${unsupported}, which is not supported`)
  const outside = [...gltf.buffers, ...gltf.images].find(({ uri }) => uri !== undefined && !uri.startsWith('data:'))
  if (outside) throw new ModelProblem(`needs another file, “${outside.uri}”. Export it with everything embedded`)

  checkReferences(gltf)
  checkRanges(gltf, binary)
  checkHierarchy(gltf)
}

function checkReferences(gltf: Gltf) {
  type List = 'scenes' | 'nodes' | 'meshes' | 'skins' | 'materials' | 'accessors' | 'bufferViews' | 'buffers'
  const check = (list: List, indices: (number | undefined)[]) => {
    const missing = indices.find((index) => index !== undefined && index >= gltf[list].length)
    if (missing !== undefined) throw new ModelProblem(`is damaged: it refers to ${list}[${missing}], which it lacks`)
  }
  check('scenes', [gltf.scene])
  for (const { nodes } of gltf.scenes) check('nodes', nodes)
  for (const { children, mesh, skin } of gltf.nodes) {
    check('nodes', children)
    check('meshes', [mesh])
    check('skins', [skin])
  }
  for (const { joints, inverseBindMatrices } of gltf.skins) {
    check('nodes', joints)
    check('accessors', [inverseBindMatrices])
  }
  for (const { attributes, indices, material } of gltf.meshes.flatMap(({ primitives }) => primitives)) {
    check('accessors', [...Object.values(attributes), indices])
    check('materials', [material])
  }
  for (const { bufferView } of [...gltf.accessors, ...gltf.images]) check('bufferViews', [bufferView])
  for (const { buffer } of gltf.bufferViews) check('buffers', [buffer])
}

function checkRanges({ buffers, bufferViews, accessors }: Gltf, binary: Buffer | undefined) {
  const overruns = (what: string) => new ModelProblem(`is damaged: ${what} runs past the end of its data`)
  for (const [index, { uri, byteLength, extensions }] of buffers.entries()) {
    // A meshopt fallback buffer has a length and no bytes.
    if (uri !== undefined || extensions?.EXT_meshopt_compression) continue
    if (index > 0 || byteLength > (binary?.length ?? 0)) throw overruns(`buffer ${index}`)
  }
  for (const [index, { buffer, byteOffset, byteLength }] of bufferViews.entries()) {
    if (byteOffset + byteLength > (buffers[buffer]?.byteLength ?? 0)) throw overruns(`buffer view ${index}`)
  }

  let unpackedBytes = 0
  for (const [index, { bufferView, byteOffset, componentType, type, count }] of accessors.entries()) {
    const size = COMPONENT_BYTES[componentType] * COMPONENT_COUNTS[type]
    const view = bufferViews[bufferView ?? -1]
    if (view && byteOffset + (view.byteStride ?? size) * (count - 1) + size > view.byteLength)
      throw overruns(`accessor ${index}`)
    unpackedBytes += size * count
  }
  if (unpackedBytes > MAX_UNPACKED_BYTES)
    throw new ModelProblem(`unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB`)
}

function checkHierarchy({ nodes, scenes }: Gltf) {
  if (nodes.length >= LIMITS.entities) throw new ModelProblem('has more nodes than a scene can hold')
  const children = nodes.flatMap((node) => node.children)
  const isChild = new Set(children)
  const repeats = (indices: number[]) => new Set(indices).size < indices.length

  let level = [...nodes.keys()].filter((node) => !isChild.has(node))
  let [reached, pathSteps] = [0, 0]
  if (repeats(children)) throw new ModelProblem('is damaged: a node has two parents, or is in a cycle')
  for (let depth = 1; level.length > 0; depth++) {
    reached += level.length
    pathSteps += depth * level.length
    // The model's root entity takes one level.
    if (depth >= LIMITS.depth || pathSteps > MAX_PATH_STEPS) throw new ModelProblem('nests its nodes too deeply')
    level = level.flatMap((node) => nodes[node]?.children ?? [])
  }
  if (reached < nodes.length) throw new ModelProblem('is damaged: its nodes form a cycle')
  if (scenes.some((scene) => repeats(scene.nodes) || scene.nodes.some((node) => isChild.has(node)))) {
    throw new ModelProblem('is damaged: a scene holds the same node twice')
  }
}
