// What different files share once they are loaded.
import { BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute, SphereGeometry } from 'three'
import { expect, test, vi } from 'vitest'
import { crateGlb } from '../../../tests/support/glb.ts'
import { packed } from '../src/render/batching/packs.ts'
import { loadTemplate } from '../src/render/models/load-template.ts'

/** The position of each corner of each triangle. */
function cornersOf(
  geometry: BufferGeometry,
  start = 0,
  count = (geometry.index ?? geometry.attributes.position).count,
) {
  const { index, attributes } = geometry
  return Array.from({ length: count }, (_, at) =>
    [0, 1, 2].map((axis) => attributes.position.getComponent(index?.getX(start + at) ?? at, axis)),
  ).flat()
}

test('as meshes come and go each keeps its own triangles, and the buffers stop growing', () => {
  const living = []
  let longest = 0
  for (let turn = 0; turn < 300; turn++) {
    const sphere = new SphereGeometry(1 + turn, 3 + ((turn * 7) % 5), 2 + (turn % 3))
    const geometry = turn % 4 === 0 ? sphere.toNonIndexed() : sphere
    living.push({ geometry, ...packed(geometry) })
    if (living.length > 6) living.splice((turn * 5) % 7, 1)[0].release()

    for (const { geometry, value } of living) {
      expect(value.buffers).toBe(living[0].value.buffers)
      expect(cornersOf(value.buffers, value.start, value.count).join()).toBe(cornersOf(geometry).join())
    }
    longest = Math.max(longest, geometry.index?.count ?? 0)
  }
  const { buffers } = living[0].value
  expect(buffers.index.count).toBeLessThan(30 * longest)

  const freed = vi.fn()
  buffers.addEventListener('dispose', freed)
  for (const { release } of living) release()
  expect(freed).toHaveBeenCalledOnce()
})

test('interleaved and quantized vertices are packed as they are', () => {
  const rows = new InterleavedBuffer(new Int16Array([9, 1, 2, 3, 9, 4, 5, 6, 9, -7, 8, 32_767]), 4)
  const geometry = new BufferGeometry().setAttribute('position', new InterleavedBufferAttribute(rows, 3, 1, true))
  const { buffers, start, count } = packed(geometry).value

  expect(cornersOf(buffers, start, count)).toEqual(cornersOf(geometry))
})

test('files with the same image share it and their material, until the last of them goes', async ({
  onTestFinished,
}) => {
  class Bitmap {
    close = vi.fn()
  }
  const decode = vi.fn(async () => new Bitmap())
  vi.stubGlobal('self', globalThis)
  vi.stubGlobal('ImageBitmap', Bitmap)
  vi.stubGlobal('createImageBitmap', decode)
  onTestFinished(() => void vi.unstubAllGlobals())
  const renderer = { extensions: { has: () => false } }
  async function load(base64: string, sampler = {}) {
    const glb = crateGlb({
      images: [{ uri: `data:image/png;base64,${base64}` }],
      samplers: [sampler],
      textures: [{ source: 0, sampler: 0 }],
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
    })
    const template = await loadTemplate(new Uint8Array(glb).buffer, renderer)
    return { ...template, ...[...template.nodes.values()][0].prototypes[0] }
  }

  const [wall, floor, other] = await Promise.all([load('AAAA'), load('AAAA'), load('AAAB')])
  const { source } = wall.material.map
  const { version } = source
  const clamped = await load('AAAA', { wrapS: 33071 })

  expect(decode).toHaveBeenCalledTimes(2)
  expect(floor.material).toBe(wall.material)
  expect(floor.range.buffers).toBe(other.range.buffers)
  expect(other.material.map.source).not.toBe(source)
  expect(clamped.material).not.toBe(wall.material)
  expect(clamped.material.map.source).toBe(source)
  expect(source.version).toBe(version)

  for (const template of [wall, clamped, other]) template.dispose()
  await expect.poll(() => other.material.map.image.close).toHaveBeenCalled()
  expect(source.data.close).not.toHaveBeenCalled()
  floor.dispose()
  await expect.poll(() => source.data.close).toHaveBeenCalledOnce()
})
