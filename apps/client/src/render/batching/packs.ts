// Small meshes share buffers, whichever files they come from, so that one call can draw a whole kit.
import { BufferAttribute, BufferGeometry, InterleavedBufferAttribute, Sphere, type TypedArray } from 'three'
import { type DrawRange, fullRangeOf } from './instance.ts'
import type { Lease } from './pool.ts'
import { Space } from './space.ts'

const MAX_VERTICES = 1_000_000

type Attribute = BufferAttribute | InterleavedBufferAttribute

const packs = new Set<Pack>()

/** A copy of a mesh's triangles, in buffers that it shares with others whose vertices have the same layout. */
export function packed(geometry: BufferGeometry): Lease<DrawRange> {
  const layout = layoutOf(geometry)
  const pack = [...packs].find((each) => each.layout === layout && each.hasRoom) ?? new Pack(geometry)
  return pack.add(geometry)
}

function layoutOf({ attributes }: BufferGeometry): string {
  const formats = Object.entries(attributes).map(([name, { array, itemSize, normalized }]) =>
    [name, array.constructor.name, itemSize, normalized].join(),
  )
  return formats.sort().join(' ')
}

/** Buffers that grow as meshes are added. A mesh never moves within them. */
class Pack {
  readonly layout: string
  readonly #buffers = new BufferGeometry().setIndex(new BufferAttribute(new Uint32Array(), 1))
  readonly #vertices = new Space()
  readonly #indices = new Space()
  #meshes = 0

  constructor(first: BufferGeometry) {
    this.layout = layoutOf(first)
    for (const [name, attribute] of Object.entries(first.attributes)) {
      this.#buffers.setAttribute(name, emptyLike(attribute, 0))
    }
    // The renderer would measure it, to sort it.
    this.#buffers.boundingSphere = new Sphere()
    packs.add(this)
  }

  get hasRoom() {
    return this.#vertices.end < MAX_VERTICES
  }

  add(geometry: BufferGeometry): Lease<DrawRange> {
    const buffers = this.#buffers
    const [vertices, { count }] = [geometry.getAttribute('position').count, fullRangeOf(geometry)]
    const [firstVertex, start] = [this.#vertices.take(vertices), this.#indices.take(count)]
    this.#meshes++
    this.#growToFit()

    for (const [name, from] of Object.entries(geometry.attributes)) {
      write(buffers.getAttribute(name) as BufferAttribute, firstVertex, valuesOf(from, vertices))
    }
    const own = geometry.index?.array
    const indices = new Uint32Array(count)
    for (let at = 0; at < count; at++) indices[at] = firstVertex + (own?.[at] ?? at)
    write(buffers.index as BufferAttribute, start, indices)

    const release = () => {
      this.#vertices.giveBack(firstVertex, vertices)
      this.#indices.giveBack(start, count)
      if (--this.#meshes > 0) return
      packs.delete(this)
      buffers.dispose()
    }
    return { value: { buffers, start, count }, release }
  }

  #growToFit() {
    const buffers = this.#buffers
    const index = buffers.index as BufferAttribute
    if (this.#indices.end <= index.count && this.#vertices.end <= buffers.getAttribute('position').count) return
    // A buffer on the GPU cannot change size. The renderer makes new ones when it next draws these.
    buffers.dispose()
    buffers.setIndex(grown(index, this.#indices.end))
    for (const [name, attribute] of Object.entries(buffers.attributes)) {
      buffers.setAttribute(name, grown(attribute as BufferAttribute, this.#vertices.end))
    }
  }
}

function emptyLike({ array, itemSize, normalized }: Attribute, count: number) {
  const Numbers = array.constructor as new (length: number) => TypedArray
  return new BufferAttribute(new Numbers(count * itemSize), itemSize, normalized)
}

function grown(attribute: BufferAttribute, needed: number) {
  if (needed <= attribute.count) return attribute
  return emptyLike(attribute, Math.max(needed, 2 * attribute.count)).set(attribute.array)
}

/** As they are stored, and not as fractions. */
function valuesOf(attribute: Attribute, count: number): TypedArray {
  const { array, itemSize } = attribute
  if (!(attribute instanceof InterleavedBufferAttribute)) return array.subarray(0, count * itemSize)
  const { offset, data } = attribute
  const values = emptyLike(attribute, count).array
  for (let at = 0; at < values.length; at++) {
    values[at] = array[Math.floor(at / itemSize) * data.stride + offset + (at % itemSize)] as number
  }
  return values
}

function write(into: BufferAttribute, firstItem: number, values: TypedArray) {
  into.set(values, firstItem * into.itemSize)
  into.addUpdateRange(firstItem * into.itemSize, values.length)
  into.needsUpdate = true
}
