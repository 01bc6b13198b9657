import { NodeIO } from '@gltf-transform/core'
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions'
// @ts-expect-error It comes without types.
import draco from 'draco3dgltf'
import { MeshoptEncoder } from 'meshoptimizer'
import { crateGlb } from '../../support/glb.ts'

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
