// What a library has changed since a scene copied from it, and taking that.
import {
  type Borrowed,
  type ComponentType,
  definitionOf,
  fail,
  type Library,
  type Listing,
  RESOURCE_MAPS,
  type Resource,
  type Slot,
  type Value,
} from '@manyhands/protocol'
import { lossOf } from '../components/retype.ts'
import { fieldsOf, withField } from '../fields.ts'
import { followInnerPrefabs } from '../instances/follow.ts'
import { borrow, Copier, settleComponents, shortDigest } from '../library/copier.ts'
import { LibraryIndex } from '../library/library-index.ts'
import { listingOf } from '../library/listing.ts'
import { showField } from '../merge/conflicts.ts'
import type { Command } from '../plan.ts'
import type { SceneView } from '../walk.ts'
import { describeLoss, saveComponentType } from './define-component.ts'

/** A copy in this scene, of which its library has a newer version. */
export interface LibraryUpdate extends Slot {
  name: string
  borrowed: Borrowed
  /** As a person would read them. The library's value wins, even where the copy's has been changed too. */
  fields: { field: string; from: string; to: string; isChangedHere: boolean }[]
  /** How many of its pieces are new, changed or gone. */
  pieces: number
  /** What entities would lose by it. */
  warning?: string | undefined
}

/** A piece goes by its slot's key, among the fields of what it belongs to. */
function pieceNamed(field: string): Slot | undefined {
  const map = RESOURCE_MAPS.find((each) => field.startsWith(`${each}/`))
  return map && { map, id: field.slice(map.length + 1) }
}

/** The item's copy, with only those fields taken that the library has changed. Undefined if there are none. */
function newerCopy(scene: SceneView, copier: Copier, item: Resource) {
  const slot = copier.slotHere(item)
  const [now, copied] = [scene.value(slot.map, slot.id), listingOf(scene, slot)?.source]
  if (copied?.scene !== copier.library.scene) return undefined
  const source = copier.sourceOf(item)
  const changed = Object.keys({ ...copied.base, ...source.base }).filter((key) => copied.base[key] !== source.base[key])
  if (changed.length === 0) return undefined
  const [fields, theirs] = [changed.filter((field) => !pieceNamed(field)), copier.valueHere(item)]
  const taken = fields.reduce((value, field) => withField(slot.map, value, field, theirs), now)
  const pieces = changed.flatMap((field) => pieceNamed(field) ?? [])
  return { slot, now, next: { ...(taken as Listing), source } as Value, base: copied.base, fields, pieces }
}

export function updatesFrom(scene: SceneView, library: Pick<Library, 'scene' | 'resources'>): LibraryUpdate[] {
  const copier = new Copier(scene, new LibraryIndex(library))
  return copier.library.items.flatMap((item) => {
    const newer = newerCopy(scene, copier, item)
    if (!newer) return []
    const { slot, now, next, base } = newer
    const { name = '' } = listingOf(scene, slot) ?? {}
    const [here, there] = [fieldsOf(slot.map, now), fieldsOf(slot.map, next)]
    const fields = newer.fields.map((field) => ({
      field,
      from: showField(scene, slot.map, field, here.get(field)),
      to: showField(scene, slot.map, field, there.get(field)),
      isChangedHere: (here.has(field) ? shortDigest(here.get(field)) : undefined) !== base[field],
    }))
    const loss = slot.map === 'componentTypes' && describeLoss(lossOf(scene, slot.id, next as ComponentType), name)
    const borrowed = copier.library.borrowed(item)
    return { ...slot, name, borrowed, fields, pieces: newer.pieces.length, warning: loss || undefined }
  })
}

/** Placements follow their model by themselves. To have them do so in the same step, run `replaceModel` first. */
export const takeUpdate = ({ borrowed, map, id, name }: LibraryUpdate): Command => ({
  label: 'Update from library',
  apply(draft) {
    if (!draft.value(map, id))
      return fail('not-found', `The scene no longer has the ${definitionOf(map).noun} “${name}”.`)
    borrow(draft, borrowed)
    const copier = new Copier(draft, new LibraryIndex(borrowed))
    const [item] = copier.library.items
    const newer = item && newerCopy(draft, copier, item)
    if (!newer) return { ok: true, ids: [] }
    if (map === 'componentTypes') {
      return saveComponentType(id, newer.next as ComponentType, { discard: true }).apply(draft)
    }
    for (const slot of newer.pieces) {
      const [piece, here] = [copier.library.get(slot), copier.pieceHere(slot, item)]
      if (piece) draft.set(here.map, here.id, settleComponents(draft, copier, piece.map, copier.valueHere(piece)))
      else draft.pencil({ ...here, after: undefined })
    }
    followInnerPrefabs(
      draft,
      newer.pieces.map((slot) => copier.pieceHere(slot, item)),
    )
    draft.set(newer.slot.map, id, settleComponents(draft, copier, map, newer.next))
    return { ok: true, ids: [] }
  },
})
