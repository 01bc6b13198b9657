import {
  type Borrowed,
  definitionOf,
  type LibrarySource,
  type Listing,
  type MapName,
  type Resource,
  type Slot,
  SlotMap,
  slotKey,
  type Value,
} from '@manyhands/protocol'
import { digestOfJson } from '../digest.ts'
import type { Draft } from '../draft.ts'
import { fieldsOf } from '../fields.ts'
import { isSameValue } from '../step.ts'
import type { SceneView } from '../walk.ts'
import { LibraryIndex, ownerOf, slotOf } from './library-index.ts'
import { changeListing, listingOf, portable, standsAlone } from './listing.ts'

export const shortDigest = (json: unknown) => digestOfJson(json).toString(36)

/**
 * Says what a library's resources are, or would be, in one scene.
 * A copy keeps its id where it can, so two people who use the same model at once make one copy.
 */
export class Copier {
  readonly library: LibraryIndex
  readonly #scene: SceneView
  /** By their slots in the library, the ids of the copies that point to it. Each map is read when first needed. */
  readonly #copies = new SlotMap<string>()
  readonly #readMaps = new Set<MapName>()

  constructor(scene: SceneView, library: LibraryIndex) {
    this.#scene = scene
    this.library = library
  }

  slotHere(resource: Resource): Slot {
    const { map, id } = resource
    const otherId = () => `${this.library.scene.slice(0, 8)}-${shortDigest([this.library.scene, id])}`
    const owner = this.library.get(ownerOf(resource) ?? resource)
    if (owner && ownerOf(resource)) return { map, id: this.slotHere(owner).id === owner.id ? id : otherId() }
    if (this.#isSameThing(resource)) return { map, id }
    return { map, id: this.#copyOf(resource) ?? (this.#scene.value(map, id) === undefined ? id : otherId()) }
  }

  /** With its references turned to this scene's resources. */
  valueHere({ map, value }: Resource): Value {
    const own = standsAlone(map) ? portable(value) : value
    const here = definitionOf(map).remap?.(own, (reference) => {
      const used = this.library.get(slotOf(reference) ?? { map, id: '' })
      return used ? this.slotHere(used).id : reference.id
    })
    return here ?? own
  }

  /** What a copy of the item that is made now points to. Each of its pieces counts as one field. */
  sourceOf(item: Resource): LibrarySource {
    const pieces = this.library.piecesOf(item).map((piece) => [slotKey(piece), piece.value] as const)
    const fields = [...fieldsOf(item.map, portable(item.value)), ...pieces]
    const base = Object.fromEntries(fields.map(([field, value]) => [field, shortDigest(value)]))
    return { scene: this.library.scene, id: item.id, base }
  }

  /** Whether what has its id here is a copy of it, its original, or equal to it. */
  #isSameThing({ map, id, value }: Resource) {
    const here = this.#scene.value(map, id)
    if (here === undefined) return false
    const [ours, theirs] = [(here as Listing).source, (value as Listing).source]
    if (ours?.scene === this.library.scene) return ours.id === id
    if (theirs && theirs.scene === (ours?.scene ?? this.#scene.id)) return true
    return isSameValue(map, portable(here), portable(value))
  }

  /** Pasting, or importing scene text, may have given a copy another id. */
  #copyOf({ map, id }: Slot) {
    for (const here of this.#readMaps.has(map) ? [] : this.#scene.ids(map)) {
      const source = listingOf(this.#scene, { map, id: here })?.source
      if (source?.scene === this.library.scene) this.#copies.set({ map, id: source.id }, here)
    }
    this.#readMaps.add(map)
    return this.#copies.get({ map, id })
  }
}

/** Copies in whatever of it the scene lacks, and gives the id that it has here. What is there already stays as it is. */
export function borrow(draft: Draft, borrowed: Borrowed): string | undefined {
  const copier = new Copier(draft, new LibraryIndex(borrowed))
  const copyOf = (resource: Resource) => ({ ...copier.slotHere(resource), value: copier.valueHere(resource) })
  // All is worked out before anything is written, since writing takes ids.
  const copies = copier.library.items.map((item) => ({
    ...copyOf(item),
    source: copier.sourceOf(item),
    pieces: copier.library.piecesOf(item).map(copyOf),
    isOurs: (item.value as Listing).source?.scene === draft.id && draft.id !== undefined,
  }))
  for (const { source, pieces, isOurs, ...copy } of copies) {
    const isNew = draft.value(copy.map, copy.id) === undefined
    for (const { map, id, value } of isNew ? pieces : []) draft.set(map, id, value)
    if (isNew) draft.set(copy.map, copy.id, { ...(copy.value as Listing), source } as Value)
    else if (!listingOf(draft, copy)?.source && !isOurs) changeListing(draft, copy, { source })
  }
  return copies[0]?.id
}
