import { LIMITS } from '@manyhands/protocol'
import { BinaryWriter } from '../models/binary.ts'
import { EXTENSION_LISTS, isExtensionList, LISTS, type List } from '../models/references.ts'

/** The glTF document that an export is writing. */
export class Output {
  readonly binary = new BinaryWriter(LIMITS.unpackedBytes)
  readonly notes: string[] = []
  readonly #lists = new Map<List, object[]>(LISTS.map((list) => [list, []]))
  readonly #shared = new Map<string, number>()

  /** Gives its index. */
  add(list: List, item: object): number {
    return this.items(list).push(item) - 1
  }

  /** Adds an item the first time that its key is seen. */
  share(list: List, key: string, make: () => object): number {
    const index = this.#shared.get(`${list}/${key}`) ?? this.add(list, make())
    this.#shared.set(`${list}/${key}`, index)
    return index
  }

  /** The index of what was shared under a key, if anything was. */
  find(list: List, key: string): number | undefined {
    return this.#shared.get(`${list}/${key}`)
  }

  /** Every list that has something in it, where glTF has it: an empty one is an error. */
  contents() {
    const filled = LISTS.filter((list) => this.items(list).length > 0)
    const extensions: Record<string, object> = {}
    for (const list of filled.filter(isExtensionList)) {
      const name = EXTENSION_LISTS[list]
      extensions[name] = { ...extensions[name], [list]: this.items(list) }
    }
    const own = filled.filter((list) => !isExtensionList(list)).map((list) => [list, this.items(list)])
    return {
      lists: { ...Object.fromEntries(own), buffers: this.binary.buffers } as object,
      extensions,
    }
  }

  items(list: List) {
    return this.#lists.get(list) ?? []
  }
}
