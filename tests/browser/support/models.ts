import { NodeIO } from '@gltf-transform/core'
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions'
// @ts-expect-error It comes without types.
import draco from 'draco3dgltf'
import { MeshoptEncoder } from 'meshoptimizer'
import { crateGlb, packGlb } from '../../support/glb.ts'

const COMPRESSIONS = { draco: KHRDracoMeshCompression, meshopt: EXTMeshoptCompression }

async function openCrate(color: number[]) {
  await MeshoptEncoder.ready
  const io = new NodeIO()
    .registerExtensions(Object.values(COMPRESSIONS))
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder })
  const document = await io.readBinary(crateGlb({ color }))
  const [primitive] = document
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives())
  const [crate] = document.getRoot().listNodes()
  if (!primitive || !crate) throw new Error('The crate has no mesh.')
  const vertices = Array.from({ length: 36 }, (_, index) => index)
  return { document, primitive, crate, vertices, pack: async () => Buffer.from(await io.writeBinary(document)) }
}

/** The crate, in a file that cannot be read without a decoder. */
export async function compressedCrate(compression: keyof typeof COMPRESSIONS, color: number[]) {
  const { document, primitive, vertices, pack } = await openCrate(color)
  primitive.setIndices(document.createAccessor().setArray(new Uint16Array(vertices)))
  document.createExtension<KHRDracoMeshCompression | EXTMeshoptCompression>(COMPRESSIONS[compression]).setRequired(true)
  return pack()
}

/** A cube that goes wherever its one joint, Hip, does. */
export async function skinnedCrate(color: number[]) {
  const { document, primitive, crate, vertices, pack } = await openCrate(color)
  const vec4 = () => document.createAccessor().setType('VEC4')
  primitive.setAttribute('JOINTS_0', vec4().setArray(new Uint8Array(vertices.length * 4)))
  primitive.setAttribute('WEIGHTS_0', vec4().setArray(new Float32Array(vertices.flatMap(() => [1, 0, 0, 0]))))
  const hip = document.createNode('Hip').setTranslation([0, 0.5, 0])
  for (const lid of crate.listChildren()) lid.dispose()
  crate.setSkin(document.createSkin().addJoint(hip))
  document.getRoot().getDefaultScene()?.addChild(hip)
  return pack()
}

/** Four by four pixels of one colour, as the one UASTC block of a KTX2 file. */
function solidKtx2([red = 0, green = 0, blue = 0]: number[]) {
  const words = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer)
  const identifier = Buffer.from('\xabKTX 20\xbb\r\n\x1a\n', 'latin1')
  const header = words(0, 1, 4, 4, 0, 0, 1, 1, 0)
  const sections = words(104, 44, 0, 0, 0, 0, 0, 0)
  const level = words(160, 0, 16, 0, 16, 0)
  const format = words(44, 0, 0x28_0002, 0x02_01a6, 0x0303, 16, 0, 0x7f_0000, 0, 0, 0xffff_ffff)
  const SOLID_MODE = 0x17n
  const block = Buffer.alloc(16)
  block.writeBigUInt64LE(SOLID_MODE | (BigInt(Buffer.from([red, green, blue, 255]).readUInt32LE()) << 5n))
  return Buffer.concat([identifier, header, sections, level, format, Buffer.alloc(12), block])
}

/** A crate whose colour is all in a KTX2 texture. */
export const ktx2Crate = (color: number[]) =>
  crateGlb({
    extensionsUsed: ['KHR_texture_basisu'],
    extensionsRequired: ['KHR_texture_basisu'],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
    textures: [{ extensions: { KHR_texture_basisu: { source: 0 } } }],
    images: [{ uri: `data:image/ktx2;base64,${solidKtx2(color.map((share) => share * 255)).toString('base64')}` }],
  })

/** The JSON and the data of a .glb. */
export function unpackGlb(glb: Buffer) {
  const jsonEnd = 20 + glb.readUInt32LE(12)
  return { json: JSON.parse(glb.subarray(20, jsonEnd).toString()), binary: glb.subarray(jsonEnd + 8) }
}

/** A node and a mesh for each cube. Where a cube is `at` is in its vertices, so that no two meshes are alike. */
export function cubesGlb(cubes: { name: string; at: number[]; color: number[]; isIndexed: boolean }[]) {
  const { json, binary } = unpackGlb(crateGlb())
  const corners = Array.from({ length: 108 }, (_, index) => binary.readFloatLE(4 * index))
  const colors = [...new Set(cubes.map(({ color }) => JSON.stringify(color)))]
  const views = [
    ...cubes.map(({ at }) => Buffer.from(Float32Array.from(corners, (value, index) => value + at[index % 3]).buffer)),
    Buffer.from(Array.from({ length: 36 }, (_, index) => index)),
  ]
  const bounds = (at: number[]) => ({ min: at.map((value) => value - 0.5), max: at.map((value) => value + 0.5) })
  const primitiveOf = ({ color, isIndexed }, index: number) => ({
    attributes: { POSITION: index },
    material: colors.indexOf(JSON.stringify(color)),
    indices: isIndexed ? cubes.length : undefined,
  })
  Object.assign(json, {
    scenes: [{ nodes: [...cubes.keys()] }],
    nodes: cubes.map(({ name }, mesh) => ({ name, mesh })),
    meshes: cubes.map((cube, index) => ({ primitives: [primitiveOf(cube, index)] })),
    materials: colors.map((color) => ({
      pbrMetallicRoughness: { baseColorFactor: JSON.parse(color), metallicFactor: 0 },
    })),
    accessors: [
      ...cubes.map(({ at }, bufferView) => ({ ...json.accessors[0], bufferView, ...bounds(at) })),
      { bufferView: cubes.length, componentType: 5121, type: 'SCALAR', count: 36 },
    ],
    bufferViews: views.map(({ length }, index) => ({
      buffer: 0,
      byteOffset: index * views[0].length,
      byteLength: length,
    })),
    buffers: [{ byteLength: Buffer.concat(views).length }],
  })
  return packGlb(json, Buffer.concat(views))
}
