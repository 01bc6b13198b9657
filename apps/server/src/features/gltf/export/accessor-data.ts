// Many exporters put every mesh in one buffer view. Copying that whole would send a deleted part along with the rest.
import { elementBytes, type OpenModel, readView } from '../models/accessors.ts'
import { alignedTo4 } from '../models/glb.ts'
import { type Accessor, COMPONENT_BYTES } from '../models/gltf-schema.ts'
import type { Output } from './output.ts'

/** Some elements of a buffer view, and the object that names them. */
interface Slice {
  on: { bufferView?: number; byteOffset?: number }
  size: number
  count: number
}

interface ViewCopier extends OpenModel {
  copy(list: 'bufferViews', index: number): number
  copied(list: 'bufferViews', index: number): number | undefined
}

/** A view that `accessors` read all of is copied as it is. Of any other, each gets only its own elements. */
export function writeAccessorData(source: ViewCopier, accessors: ReadonlyMap<number, Accessor>, output: Output) {
  const { accessors: all = [], bufferViews = [] } = source.gltf
  const left = all.filter((_, index) => !accessors.has(index))
  const sharedWithLeft = new Set(left.flatMap(slicesOf).map(({ on }) => on.bufferView))
  const byView = new Map<number, Slice[]>()
  for (const slice of [...accessors.values()].flatMap(slicesOf)) {
    const { bufferView } = slice.on
    if (bufferView !== undefined && !byView.get(bufferView)?.push(slice)) byView.set(bufferView, [slice])
  }

  for (const [index, slices] of byView) {
    const { byteLength = 0, byteStride, target } = bufferViews[index] ?? {}
    const isWhole = !sharedWithLeft.has(index) && covers(slices, byteLength, byteStride)
    if (isWhole || source.copied('bufferViews', index) !== undefined) {
      for (const { on } of slices) on.bufferView = source.copy('bufferViews', index)
      continue
    }
    const bytes = readView(source, index)
    const written = new Map<string, number>()
    for (const { on, size, count } of slices) {
      const from = on.byteOffset ?? 0
      // Vertices are aligned to 4 bytes, and only their views have a stride.
      const stride = byteStride && alignedTo4(size)
      const key = `${from}/${size}/${count}`
      if (!written.has(key)) {
        const range = output.binary.append(gather(bytes.subarray(from), { size, count }, byteStride, stride))
        written.set(key, output.add('bufferViews', { ...range, byteStride: stride, target }))
      }
      Object.assign(on, { bufferView: written.get(key), byteOffset: undefined })
    }
  }
}

function slicesOf(accessor: Accessor): Slice[] {
  const { sparse, count } = accessor
  const size = elementBytes(accessor)
  if (!sparse) return [{ on: accessor, size, count }]
  return [
    { on: accessor, size, count },
    { on: sparse.values, size, count: sparse.count },
    { on: sparse.indices, size: COMPONENT_BYTES[sparse.indices.componentType], count: sparse.count },
  ]
}

/** Whether no more than padding lies between the slices, and after them. */
function covers(slices: Slice[], byteLength: number, byteStride: number | undefined): boolean {
  const startOf = ({ on }: Slice) => on.byteOffset ?? 0
  let end = 0
  for (const slice of slices.toSorted((a, b) => startOf(a) - startOf(b))) {
    if (startOf(slice) > alignedTo4(end)) return false
    end = Math.max(end, startOf(slice) + (byteStride ?? slice.size) * slice.count)
  }
  return alignedTo4(end) >= byteLength
}

function gather(bytes: Uint8Array, { size, count }: Omit<Slice, 'on'>, fromStride = size, toStride = size) {
  if (fromStride === size && toStride === size) return bytes.subarray(0, size * count)
  const gathered = new Uint8Array(toStride * count)
  for (let at = 0; at < count; at++)
    gathered.set(bytes.subarray(at * fromStride, at * fromStride + size), at * toStride)
  return gathered
}
