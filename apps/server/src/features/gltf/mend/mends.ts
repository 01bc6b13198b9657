import { noteOn } from '@manyhands/protocol'
import type { Gltf } from '../models/gltf-schema.ts'
import { itemsOf, type List } from '../models/references.ts'

/** What has been changed in a file to make it sound. With none, it keeps its bytes. */
export class Mends {
  readonly #names = new Map<string, Set<string>>()

  /** `what` is a sentence that the names of things will follow. */
  add(what: string, name: string) {
    this.#names.set(what, (this.#names.get(what) ?? new Set()).add(name))
  }

  get notes(): string[] {
    return [...this.#names].flatMap(([what, names]) => noteOn(what, names))
  }
}

/** For a note: an item's name, or else where it is. */
export function labelOf(gltf: Gltf, list: List, index: number): string {
  const { name } = (itemsOf(gltf, list)[index] ?? {}) as { name?: unknown }
  return typeof name === 'string' && name ? name : `${list}[${index}]`
}
