import { MeshoptDecoder } from 'meshoptimizer/decoder'
import { bytesOf, meshoptOf } from '../models/binary.ts'
import { FileProblem } from '../models/problem.ts'
import type { OpenModel } from '../models/stored-model.ts'

/** Settles once `checkMeshopt` may be called. */
export const meshoptReady = MeshoptDecoder.ready

/** Decodes each compressed view, only to see that it can be. Its size must have passed the limits already. */
export function checkMeshopt({ gltf, buffers }: OpenModel) {
  for (const [index, view] of (gltf.bufferViews ?? []).entries()) {
    const packed = meshoptOf(view)
    const bytes = packed && bytesOf(buffers, packed)
    if (!bytes) continue
    const { count, byteStride, mode } = packed
    try {
      MeshoptDecoder.decodeGltfBuffer(new Uint8Array(count * byteStride), count, byteStride, bytes, mode)
    } catch {
      throw new FileProblem(`is damaged: the meshopt data of buffer view ${index} cannot be decoded`)
    }
  }
}
