// A model with one of everything, made in code.
import { crc32, deflateSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { MeshoptEncoder } from 'meshoptimizer'
import { crateGlb, packGlb } from '../../support/glb.ts'

await MeshoptEncoder.ready

const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 }
const TYPES = { Uint8Array: 5121, Uint16Array: 5123, Float32Array: 5126 }
const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0]
const TRIANGLE_BOUNDS = { min: [0, 0, 0], max: [1, 1, 0] }
const shifted = (y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1]

/** One pixel. */
export function png(red) {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data])
    const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)])
    whole.writeUInt32BE(data.length)
    whole.writeUInt32BE(crc32(body), whole.length - 4)
    return whole
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.from([0, 0, 0, 1, 0, 0, 0, 1, 8, 2, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.from([0, red, 0, 0]))),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

function dataWriter() {
  const data = { binary: Buffer.alloc(0), bufferViews: [], accessors: [] }
  const view = (array) => {
    const bytes = Buffer.from(array.buffer)
    const index = data.bufferViews.push({ buffer: 0, byteOffset: data.binary.length, byteLength: bytes.length }) - 1
    data.binary = Buffer.concat([data.binary, bytes, Buffer.alloc(-bytes.length & 3)])
    return index
  }
  const accessor = (type, values, rest = {}) => {
    const array = Array.isArray(values) ? new Float32Array(values) : values
    const [componentType, count] = [TYPES[array.constructor.name], array.length / WIDTHS[type]]
    return data.accessors.push({ bufferView: view(array), type, componentType, count, ...rest }) - 1
  }
  return { data, view, accessor }
}

/** As a .gltf with side files, by path. `edit` may change its JSON first. */
export function robotFiles(edit = (_json) => {}) {
  const { data, view, accessor } = dataWriter()
  const POSITION = accessor('VEC3', TRIANGLE, structuredClone(TRIANGLE_BOUNDS))
  const TEXCOORD_0 = accessor('VEC2', [0, 0, 1, 0, 0, 1])
  const JOINTS_0 = accessor('VEC4', new Uint8Array([0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0]))
  const WEIGHTS_0 = accessor('VEC4', [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0])
  const sparse = {
    count: 1,
    indices: { bufferView: view(new Uint16Array([2])), componentType: 5123 },
    values: { bufferView: view(new Float32Array([0, 0, 2])) },
  }
  const bulge = { type: 'VEC3', componentType: 5126, count: 3, min: [0, 0, 0], max: [0, 0, 2], sparse }
  const input = accessor('SCALAR', [0, 1], { min: [0], max: [1] })
  const json = {
    asset: { version: '2.0', copyright: '© Robot Works', extras: { revision: 7 } },
    extensionsUsed: [
      'ACME_spawn',
      'EXT_mesh_gpu_instancing',
      'KHR_lights_punctual',
      'KHR_materials_clearcoat',
      'KHR_materials_variants',
    ],
    extensions: {
      KHR_lights_punctual: { lights: [{ name: 'Eye', type: 'point', intensity: 3 }] },
      KHR_materials_variants: { variants: [{ name: 'Summer' }, { name: 'Winter' }] },
    },
    scene: 0,
    scenes: [{ name: 'Workshop', nodes: [3, 0, 4, 5, 6, 7], extras: { level: 1 } }],
    nodes: [
      { name: 'Hip', children: [1] },
      { name: 'Arm', translation: [0, 1, 0], children: [2] },
      { name: 'Hand', translation: [0, 1, 0] },
      { name: 'Body', mesh: 1, skin: 0 },
      { name: 'Door.001', mesh: 0, translation: [5e-6, 0, 0], extras: { locked: true, key: 'red' } },
      { name: 'Door.001', mesh: 0, matrix: [-2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 3, 0, 0, 1], extras: 'a note' },
      { camera: 0, extensions: { KHR_lights_punctual: { light: 0 }, ACME_spawn: { team: 2, node: 2 } } },
      {
        name: 'Bolts ❤',
        mesh: 2,
        extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: accessor('VEC3', [0, 0, 0, 0, 0, 9]) } } },
      },
    ],
    meshes: [
      {
        name: 'DoorMesh',
        weights: [0.5],
        extras: { targetNames: ['Bulge'] },
        primitives: [
          {
            attributes: { POSITION, TEXCOORD_0 },
            targets: [{ POSITION: data.accessors.push(bulge) - 1 }],
            material: 0,
            extensions: { KHR_materials_variants: { mappings: [{ material: 1, variants: [1] }] } },
          },
        ],
      },
      { name: 'BodyMesh', primitives: [{ attributes: { POSITION, JOINTS_0, WEIGHTS_0 } }] },
      { name: 'Points', primitives: [{ attributes: { POSITION }, mode: 0 }] },
    ],
    materials: [
      { name: 'Paint', pbrMetallicRoughness: { baseColorTexture: { index: 0 } } },
      { name: 'Frost', extensions: { KHR_materials_clearcoat: { clearcoatTexture: { index: 1 } } } },
    ],
    textures: [{ source: 0, sampler: 0 }, { source: 1 }],
    samplers: [{ magFilter: 9728 }],
    images: [{ uri: 'textures/old%20paint.png' }, { name: 'Frost', uri: 'textures/gelé.png' }],
    cameras: [{ type: 'perspective', perspective: { yfov: 1, znear: 0.1 } }],
    skins: [{ joints: [0, 1, 2], skeleton: 0, inverseBindMatrices: accessor('MAT4', [0, -1, -2].flatMap(shifted)) }],
    animations: [
      {
        name: 'Wave',
        channels: [
          { sampler: 0, target: { node: 1, path: 'rotation' } },
          { sampler: 1, target: { node: 4, path: 'weights' } },
        ],
        samplers: [
          { input, output: accessor('VEC4', [0, 0, 0, 1, 0, 0, 1, 0]) },
          { input, output: accessor('SCALAR', [0, 1]), interpolation: 'STEP' },
        ],
      },
    ],
    accessors: data.accessors,
    bufferViews: data.bufferViews,
    buffers: [{ uri: 'robot.bin', byteLength: data.binary.length }],
  }
  edit(json)
  return {
    'Robot.gltf': Buffer.from(JSON.stringify(json, null, 2)),
    'robot.bin': data.binary,
    'textures/old paint.png': png(200),
    'textures/gelé.png': png(20),
  }
}

/** A triangle whose only bytes are meshopt's. */
export function meshoptGlb(height = 1) {
  const corners = new Float32Array(TRIANGLE.map((value, at) => (at % 3 === 1 ? value * height : value)))
  const packed = Buffer.from(MeshoptEncoder.encodeGltfBuffer(new Uint8Array(corners.buffer), 3, 12, 'ATTRIBUTES'))
  const compression = { buffer: 0, byteLength: packed.length, byteStride: 12, count: 3, mode: 'ATTRIBUTES' }
  const json = {
    asset: { version: '2.0', copyright: '© Packers' },
    extensionsUsed: ['EXT_meshopt_compression'],
    extensionsRequired: ['EXT_meshopt_compression'],
    scenes: [{ nodes: [0] }],
    nodes: [{ name: 'Packed', mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, type: 'VEC3', componentType: 5126, count: 3, min: [0, 0, 0], max: [1, height, 0] }],
    bufferViews: [{ buffer: 1, byteLength: 36, byteStride: 12, extensions: { EXT_meshopt_compression: compression } }],
    buffers: [
      { byteLength: packed.length },
      { byteLength: 36, extensions: { EXT_meshopt_compression: { fallback: true } } },
    ],
  }
  return packGlb(json, packed)
}

export const zip = (files) => Buffer.from(zipSync(files))
export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]))

/** The crate, after `edit` has changed its JSON. `more` is added to its data, in a view of its own. */
export function editedCrate(edit, more = undefined) {
  const glb = crateGlb()
  const end = 20 + glb.readUInt32LE(12)
  const json = JSON.parse(glb.subarray(20, end))
  const binary = Buffer.concat([glb.subarray(end + 8), more ?? Buffer.alloc(0)])
  if (more) json.bufferViews.push({ buffer: 0, byteOffset: binary.length - more.length, byteLength: more.length })
  json.buffers[0].byteLength = binary.length
  edit(json)
  return packGlb(json, binary)
}

/** A model with a triangle for each name, each with vertices of its own. `edit` may add to its JSON and its data. */
export function trianglesGlb(names, edit = (_json, _writer) => {}) {
  const writer = dataWriter()
  const { data, accessor } = writer
  const meshes = names.map((name, at) => {
    const POSITION = accessor('VEC3', [0, 0, 0, 1, 0, 0, 0, at + 1.25, 0], { min: [0, 0, 0], max: [1, at + 1.25, 0] })
    return { name, primitives: [{ attributes: { POSITION, TEXCOORD_0: accessor('VEC2', [0, 0, 1, 0, 0, 1]) } }] }
  })
  const json = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [...names.keys()] }],
    nodes: names.map((name, mesh) => ({ name, mesh })),
    meshes,
    accessors: data.accessors,
    bufferViews: data.bufferViews,
  }
  edit(json, writer)
  return packGlb({ ...json, buffers: [{ byteLength: data.binary.length }] }, data.binary)
}

/** Adds a texture for each name, and gives their indices. */
export function addTextures(json, { view }, names) {
  json.images ??= []
  json.textures ??= []
  return names.map((name) => {
    const source = json.images.push({ name, mimeType: 'image/png', bufferView: view(new Uint8Array(png(9))) }) - 1
    return json.textures.push({ name, source }) - 1
  })
}
