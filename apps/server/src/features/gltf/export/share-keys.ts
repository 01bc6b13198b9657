import { isRecord, stringifyExact } from '@manyhands/protocol'
import type { OpenModel } from '../models/accessors.ts'
import { bytesOf } from '../models/binary.ts'
import { extensionsIn } from '../models/extensions.ts'
import { hashOf } from '../models/file-names.ts'
import type { BufferView } from '../models/gltf-schema.ts'
import { cloneJson } from '../models/json-text.ts'
import { itemsOf, type List, mapReferences } from '../models/references.ts'

/**
 * These are written once for all the models that have them. Models that each have a variant “Winter” then all change
 * when a viewer picks it. Of buffer views, only those of images count.
 */
const BY_CONTENT: readonly List[] = ['variants', 'bufferViews', 'images', 'samplers', 'textures', 'materials']

/** With these a file changes its materials, and must not change another model's. */
const drivesMaterials = (extension: string) => extension === 'KHR_animation_pointer' || extension.startsWith('VRM')

/** Gives each item of a file a key, which is the same as another file's only if one item can stand for both. */
export class ShareKeys {
  readonly #file: OpenModel & { hash: string }
  readonly #byList = new Map<List, string[]>()

  constructor(file: OpenModel & { hash: string }) {
    this.#file = file
  }

  of(list: List, index: number): string {
    if (!this.#byList.has(list)) {
      // While these are worked out, a material that names another is known by its own file.
      this.#byList.set(list, [])
      this.#byList.set(list, this.#keysByContent(list))
    }
    return this.#byList.get(list)?.[index] ?? `${this.#file.hash}/${index}`
  }

  /** Twins within one file are numbered, so that the file keeps them both. */
  #keysByContent(list: List): string[] {
    const { gltf } = this.#file
    const keys: string[] = []
    if (!BY_CONTENT.includes(list) || (list === 'materials' && [...extensionsIn(gltf)].some(drivesMaterials)))
      return keys
    const imageViews = new Set(gltf.images?.map(({ bufferView }) => bufferView))
    const twins = new Map<string, number>()
    for (const [index, item] of itemsOf(gltf, list).entries()) {
      if (list === 'bufferViews' && !imageViews.has(index)) continue
      const digest = this.#digestOf(list, list === 'bufferViews' ? this.#withBytes(item as BufferView) : item)
      twins.set(digest, (twins.get(digest) ?? 0) + 1)
      keys[index] = `${digest}#${twins.get(digest)}`
    }
    return keys
  }

  #withBytes(view: BufferView) {
    const bytes = bytesOf(this.#file.buffers, view)
    return { ...view, buffer: bytes ? hashOf(bytes) : this.#file.hash, byteOffset: bytes ? 0 : view.byteOffset }
  }

  #digestOf(list: List, item: object) {
    const copy = cloneJson(item)
    // A key stands where each index was, and this copy is never read as glTF again.
    mapReferences(list, copy, (target, index) => this.of(target, index) as unknown as number)
    return hashOf(Buffer.from(stringifyExact(copy, (_, value) => (isRecord(value) ? inKeyOrder(value) : value))))
  }
}

const inKeyOrder = (record: object) => Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)))
