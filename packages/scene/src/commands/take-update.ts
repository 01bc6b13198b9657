// What a library has changed since a scene copied from it, and taking that.
import {
  type Borrowed,
  type ComponentType,
  definitionOf,
  fail,
  type Library,
  type Listing,
  type PrefabPart,
  RESOURCE_MAPS,
  type Resource,
  type Slot,
  slotKey,
  type Value,
} from '@manyhands/protocol'
import { lossOf } from '../components/retype.ts'
import { Draft } from '../draft.ts'
import { fieldsOf, withField } from '../fields.ts'
import { followInnerPrefabs } from '../instances/follow.ts'
import { borrow, Copier, settleComponents } from '../library/copier.ts'
import { changedSince, type Digests } from '../library/digests.ts'
import { LibraryIndex } from '../library/library-index.ts'
import { listingOf } from '../library/listing.ts'
import { mergeParts } from '../library/merge-parts.ts'
import { nameIn, showField } from '../merge/conflicts.ts'
import type { Command } from '../plan.ts'
import type { SceneView } from '../walk.ts'
import { describeLoss, saveComponentType } from './define-component.ts'

/** A copy in this scene, of which its library has a newer version. */
export interface LibraryUpdate extends Slot {
  name: string
  borrowed: Borrowed
  /**
   * As a person would read them. The library's value wins, even where the copy's has been changed too.
   * Of a prefab's parts, only those that were changed here are listed, each with the part's name.
   */
  fields: { field: string; part?: string; from: string; to: string; isChangedHere: boolean }[]
  /** How many of its pieces are new, changed or gone. */
  pieces: number
  /** What entities would lose by it. */
  warning?: string | undefined
}

/** A piece goes by its slot's key, among the fields of what it belongs to. So do its own fields, after a slash. */
function pieceNamed(key: string): (Slot & { field: string }) | undefined {
  const [first, id, ...field] = key.split('/')
  const map = RESOURCE_MAPS.find((each) => each === first)
  return map && id ? { map, id, field: field.join('/') } : undefined
}

/** The item's copy, with only those fields taken that the library has changed. Undefined if there are none. */
function newerCopy(scene: SceneView, copier: Copier, item: Resource) {
  const slot = copier.slotHere(item)
  const [now, copied] = [scene.value(slot.map, slot.id), listingOf(scene, slot)?.source]
  if (copied?.scene !== copier.library.scene) return undefined
  const source = copier.sourceOf(item)
  const changed = Object.keys({ ...copied.base, ...source.base }).filter((key) => copied.base[key] !== source.base[key])
  const fields = changed.filter((field) => !pieceNamed(field))
  const pieces = changed.filter((field) => pieceNamed(field)?.field === '')
  if (fields.length + pieces.length === 0) return undefined
  const theirs = copier.valueHere(item)
  const taken = fields.reduce((value, field) => withField(slot.map, value, field, theirs), now)
  return { slot, now, next: { ...(taken as Listing), source } as Value, base: copied.base, fields, pieces }
}

type Newer = NonNullable<ReturnType<typeof newerCopy>>

/** Only a prefab has pieces. Gives the clashes. */
function takeParts(draft: Draft, copier: Copier, item: Resource, newer: Newer) {
  const bases = new Map<string, Digests | undefined>(copier.library.piecesOf(item).map(({ id }) => [id, undefined]))
  for (const [key, digest] of Object.entries(newer.base)) {
    const piece = pieceNamed(key)
    if (piece) bases.set(piece.id, { ...bases.get(piece.id), ...(piece.field && { [piece.field]: digest }) })
  }
  const changed = new Set(newer.pieces)
  const offered = [...bases].map(([id, base]) => {
    const slot = { map: 'prefabParts', id } as const
    const piece = copier.library.get(slot)
    const theirs = piece && (settleComponents(draft, copier, slot.map, copier.valueHere(piece)) as PrefabPart)
    return { ...copier.pieceHere(slot, item), theirs, base, isChanged: changed.has(slotKey(slot)) }
  })
  const clashes = mergeParts(draft, newer.slot.id, offered)
  followInnerPrefabs(draft, offered)
  return clashes
}

/** They are found by taking the parts, in a draft that is then dropped. */
function clashesInParts(scene: SceneView, borrowed: Borrowed, item: Resource, newer: Newer): LibraryUpdate['fields'] {
  if (newer.pieces.length === 0) return []
  const draft = new Draft(scene)
  borrow(draft, borrowed)
  return takeParts(draft, new Copier(draft, new LibraryIndex(borrowed)), item, newer).map(
    ({ id, field, ours, theirs }) => ({
      field: definitionOf('prefabParts').label?.(field) ?? field,
      part: nameIn(scene, 'prefabParts', id) || 'Unnamed',
      from: showField(scene, 'prefabParts', field, ours),
      to: showField(draft, 'prefabParts', field, theirs),
      isChangedHere: true,
    }),
  )
}

export function updatesFrom(scene: SceneView, library: Pick<Library, 'scene' | 'resources'>): LibraryUpdate[] {
  const copier = new Copier(scene, new LibraryIndex(library))
  return copier.library.items.flatMap((item) => {
    const newer = newerCopy(scene, copier, item)
    if (!newer) return []
    const { slot, now, next, base } = newer
    const { name = '' } = listingOf(scene, slot) ?? {}
    const [here, there] = [fieldsOf(slot.map, now), fieldsOf(slot.map, next)]
    const changedHere = changedSince(base, here)
    const own = newer.fields.map((field) => ({
      field,
      from: showField(scene, slot.map, field, here.get(field)),
      to: showField(scene, slot.map, field, there.get(field)),
      isChangedHere: changedHere.includes(field),
    }))
    const loss = slot.map === 'componentTypes' && describeLoss(lossOf(scene, slot.id, next as ComponentType), name)
    const borrowed = copier.library.borrowed(item)
    const fields = [...own, ...clashesInParts(scene, borrowed, item, newer)]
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
    if (!item || !newer) return { ok: true, ids: [] }
    if (map === 'componentTypes') {
      return saveComponentType(id, newer.next as ComponentType, { discard: true }).apply(draft)
    }
    if (newer.pieces.length > 0) takeParts(draft, copier, item, newer)
    draft.set(newer.slot.map, id, settleComponents(draft, copier, map, newer.next))
    return { ok: true, ids: [] }
  },
})
