import type { BufferAttribute, BufferGeometry } from 'three'

const SEMANTICS = { position: 'POSITION', normal: 'NORMAL', uv: 'TEXCOORD_0' }

const words = (...numbers: number[]) => Buffer.from(new Uint32Array(numbers).buffer)
const padded = (bytes: Uint8Array, fill = 0) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)])

/** Gathers the data of a .glb. */
export class GlbWriter {
  readonly #accessors: object[] = []
  readonly #bufferViews: object[] = []
  readonly #pieces: Buffer[] = []
  #length = 0

  view(bytes: Uint8Array): number {
    const index = this.#bufferViews.push({ buffer: 0, byteOffset: this.#length, byteLength: bytes.length }) - 1
    this.#pieces.push(padded(bytes))
    this.#length += padded(bytes).length
    return index
  }

  primitive(geometry: BufferGeometry) {
    geometry.computeBoundingBox()
    const bounds = { min: geometry.boundingBox?.min.toArray(), max: geometry.boundingBox?.max.toArray() }
    const attributes = Object.entries(SEMANTICS).flatMap(([name, semantic]) => {
      const attribute = geometry.attributes[name] as BufferAttribute | undefined
      return attribute ? [[semantic, this.#accessor(attribute, name === 'position' ? bounds : {})]] : []
    })
    return {
      attributes: Object.fromEntries(attributes),
      ...(geometry.index && { indices: this.#accessor(geometry.index) }),
    }
  }

  finish(document: object): Buffer {
    const data = { accessors: this.#accessors, bufferViews: this.#bufferViews, buffers: [{ byteLength: this.#length }] }
    const text = padded(Buffer.from(JSON.stringify({ asset: { version: '2.0' }, ...document, ...data })), 0x20)
    const header = [Buffer.from('glTF'), words(2, 28 + text.length + this.#length, text.length), Buffer.from('JSON')]
    return Buffer.concat([...header, text, words(this.#length), Buffer.from('BIN\0'), ...this.#pieces])
  }

  #accessor({ array, itemSize, count }: BufferAttribute, bounds = {}) {
    const format = {
      componentType: array instanceof Uint16Array ? 5123 : 5126,
      type: itemSize === 1 ? 'SCALAR' : `VEC${itemSize}`,
    }
    return (
      this.#accessors.push({ bufferView: this.view(new Uint8Array(array.buffer)), count, ...format, ...bounds }) - 1
    )
  }
}
