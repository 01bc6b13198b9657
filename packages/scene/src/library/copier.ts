import {
  type Borrowed,
  type ComponentType,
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
import { ArrivingTypes } from '../components/travel.ts'
import type { Draft } from '../draft.ts'
import { fieldsOf } from '../fields.ts'
import { followInnerPrefabs } from '../instances/follow.ts'
import { isSameValue } from '../step.ts'
import type { SceneView } from '../walk.ts'
import { shortDigest } from './digests.ts'
import { LibraryIndex, ownerOf, slotOf } from './library-index.ts'
import { changeListing, type Listed, listingOf, portable, standsAlone } from './listing.ts'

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
    const ownerSlot = ownerOf(resource)
    const owner = ownerSlot && this.library.get(ownerSlot)
    if (owner) return this.pieceHere(resource, owner)
    if (this.#isSameThing(resource)) return { map, id }
    const known = this.#copyOf(resource) ?? this.#namesakeOf(resource)
    return { map, id: known ?? (this.#scene.value(map, id) === undefined ? id : this.#otherId(id)) }
  }

  pieceHere({ map, id }: Slot, owner: Resource): Slot {
    return { map, id: this.slotHere(owner).id === owner.id ? id : this.#otherId(id) }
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

  /**
   * What a copy of the item that is made now points to. Each of its pieces counts as one field, `map/id`.
   * A piece's own fields follow it as `map/id/field`, and are digested as this scene has them.
   */
  sourceOf(item: Resource): LibrarySource {
    const pieces = this.library
      .piecesOf(item)
      .flatMap((piece) => [
        [slotKey(piece), piece.value] as const,
        ...[...fieldsOf(piece.map, this.valueHere(piece))].map(
          ([field, value]) => [`${slotKey(piece)}/${field}`, value] as const,
        ),
      ])
    const fields = [...fieldsOf(item.map, portable(item.value)), ...pieces]
    const base = Object.fromEntries(fields.map(([field, value]) => [field, shortDigest(value)]))
    return { scene: this.library.scene, id: item.id, base }
  }

  #otherId(id: string) {
    return `${this.library.scene.slice(0, 8)}-${shortDigest([this.library.scene, id])}`
  }

  #namesakeOf({ map, value }: Resource) {
    const ids = definitionOf(map).hasUniqueName ? [...this.#scene.ids(map)] : []
    return ids.find((id) => listingOf(this.#scene, { map, id })?.name === (value as Listed).name)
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
  const written = copies.flatMap(({ source, pieces, isOurs, ...copy }) => {
    const here = draft.value(copy.map, copy.id)
    if (here === undefined) return [...pieces, { ...copy, value: { ...(copy.value as Listing), source } as Value }]
    const isTwin = !isOurs && !(here as Listing).source && isSameValue(copy.map, portable(here), copy.value)
    if (isTwin) changeListing(draft, copy, { source })
    return []
  })
  for (const { map, id, value } of written) draft.set(map, id, value)
  for (const { map, id, value } of written.filter(({ map }) => definitionOf(map).components)) {
    draft.set(map, id, settleComponents(draft, copier, map, value))
  }
  followInnerPrefabs(draft, written)
  return copies[0]?.id
}

/** The scene's type may not be as the library has it. It gains any field or option that the value needs. */
export function settleComponents(draft: Draft, copier: Copier, map: MapName, value: Value): Value {
  const holder = definitionOf(map).components
  const components = holder?.of(value)
  if (!holder || !components) return value
  const types = copier.library.items.filter((item) => item.map === 'componentTypes')
  const carried = Object.fromEntries(types.map((type) => [copier.slotHere(type).id, type.value as ComponentType]))
  const { settle } = new ArrivingTypes(draft, carried, true, () => undefined)
  return holder.with(value, settle({ components }).components)
}
