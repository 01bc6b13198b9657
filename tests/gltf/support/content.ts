// What a glTF file holds, with every index replaced by what it points to. It shares no code with the server, and
// mesh data is decoded by glTF-Transform.
import { createHash } from 'node:crypto'
import { Logger, NodeIO } from '@gltf-transform/core'
import { ALL_EXTENSIONS } from '@gltf-transform/extensions'
import draco from 'draco3dgltf'
import validator from 'gltf-validator'
import { MeshoptDecoder } from 'meshoptimizer'

await MeshoptDecoder.ready
const io = new NodeIO()
  .setLogger(new Logger(Logger.Verbosity.SILENT))
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({ 'draco3d.decoder': await draco.createDecoderModule(), 'meshopt.decoder': MeshoptDecoder })

const isGlb = (bytes) => bytes.toString('latin1', 0, 4) === 'glTF'
export const jsonOf = (bytes) => JSON.parse(isGlb(bytes) ? bytes.subarray(20, 20 + bytes.readUInt32LE(12)) : bytes)

const digest = (array) => array && createHash('sha256').update(array).digest('hex')
const mapValues = (object, map) => object && Object.fromEntries(Object.entries(object).map(([k, v]) => [k, map(v, k)]))

/** JavaScript writes -0 as 0, which is the same place. */
function withoutNegativeZeros(value) {
  if (Array.isArray(value)) return value.map(withoutNegativeZeros)
  return typeof value === 'object' ? mapValues(value, withoutNegativeZeros) : value === 0 ? 0 : value
}

/** Of a file's bytes, or of the file at a path, with its side files. */
export async function contentOf(file) {
  const read = async () => {
    if (typeof file === 'string') return io.readAsJSON(file)
    return isGlb(file) ? io.binaryToJSON(new Uint8Array(file)) : { json: jsonOf(file), resources: {} }
  }
  const { json, resources } = await read()
  const root = (await io.readJSON({ json: structuredClone(json), resources })).getRoot()
  const [arrays, images] = [root.listAccessors(), root.listTextures()]
  const scene = json.scenes[json.scene ?? 0]

  const places = new Map()
  const mark = (nodes = [], above = '') => {
    for (const [at, node] of nodes.entries())
      mark(json.nodes[node].children, places.set(node, `${above}/${at}`).get(node))
  }
  mark(scene.nodes)

  const accessor = (index) => {
    if (index === undefined) return undefined
    const { bufferView: _, byteOffset: __, sparse, ...rest } = json.accessors[index]
    return { ...rest, isSparse: Boolean(sparse), data: digest(arrays[index].getArray()) }
  }
  const image = (index) => {
    if (index === undefined) return undefined
    const { name, extras } = json.images[index]
    return { name, extras, bytes: digest(images[index].getImage()) }
  }
  const texture = ({ source, sampler, extensions, ...rest }) => ({
    ...rest,
    images: [source, ...Object.values(extensions ?? {}).map((extension) => extension.source)].flatMap(
      (index) => image(index) ?? [],
    ),
    sampler: json.samplers?.[sampler],
  })
  const material = (index) =>
    json.materials?.[index] &&
    JSON.parse(JSON.stringify(json.materials[index]), (key, value) =>
      key === 'index' ? texture(json.textures[value]) : value,
    )
  const variants = json.extensions?.KHR_materials_variants?.variants
  const primitive = ({ attributes, indices, targets, extensions = {}, ...rest }) => ({
    ...rest,
    attributes: mapValues(attributes, accessor),
    indices: accessor(indices),
    targets: targets?.map((target) => mapValues(target, accessor)),
    material: material(rest.material),
    extensions: Object.keys(extensions),
    variants: extensions.KHR_materials_variants?.mappings.map((mapping) => ({
      material: material(mapping.material),
      variants: mapping.variants.map((variant) => variants[variant]),
    })),
  })
  const skin = ({ joints, skeleton, inverseBindMatrices, ...rest }) => ({
    ...rest,
    joints: joints.map((joint) => places.get(joint)),
    skeleton: places.get(skeleton),
    inverseBindMatrices: accessor(inverseBindMatrices),
  })
  const nodeExtension = (extension, name) => {
    if (name === 'KHR_lights_punctual') return json.extensions[name].lights[extension.light]
    return name === 'EXT_mesh_gpu_instancing' ? mapValues(extension.attributes, accessor) : extension
  }
  const node = (index) => {
    const { mesh, children = [], ...rest } = json.nodes[index]
    return {
      ...rest,
      mesh: json.meshes?.[mesh] && { ...json.meshes[mesh], primitives: json.meshes[mesh].primitives.map(primitive) },
      skin: json.skins?.[rest.skin] && skin(json.skins[rest.skin]),
      camera: json.cameras?.[rest.camera],
      extensions: mapValues(rest.extensions, nodeExtension),
      children: children.map(node),
    }
  }
  const animation = ({ channels, samplers, ...rest }) => ({
    ...rest,
    channels: channels.map(({ target, sampler }) => ({
      target: { ...target, node: places.get(target.node) },
      ...samplers[sampler],
      input: accessor(samplers[sampler].input),
      output: accessor(samplers[sampler].output),
    })),
  })

  const content = {
    nodes: (scene.nodes ?? []).map(node),
    animations: json.animations?.map(animation),
    variants,
    copyright: json.asset.copyright,
    extras: [json.extras, json.asset.extras, scene.extras],
    // Where a texture names its image is no part of its content: an import mends those that do it wrongly.
    required: (json.extensionsRequired ?? []).filter((name) => name !== 'KHR_texture_basisu').toSorted(),
  }
  return withoutNegativeZeros(content)
}

/** The codes of the Khronos validator's errors. */
export async function errorsIn(bytes, readSideFile = undefined) {
  const options = { maxIssues: 0, externalResourceFunction: readSideFile }
  const { issues } = await validator.validateBytes(new Uint8Array(bytes), options)
  return [...new Set(issues.messages.filter(({ severity }) => severity === 0).map(({ code }) => code))]
}
