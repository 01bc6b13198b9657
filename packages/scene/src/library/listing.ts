import { definitionOf, type Listing, type MapName, type Slot, type Value } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import type { Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'

export type Listed = Listing & { name?: string }

/** False for a value that is only a piece of another resource. */
export const standsAlone = (map: MapName) => !definitionOf(map).ownerOf

export const listingOf = (scene: Readable, { map, id }: Slot) => scene.value(map, id) as Listed | undefined

/** Whether it is part of the present scene even while nothing uses it. */
export const isKept = (scene: Readable, slot: Slot) =>
  Boolean(definitionOf(slot.map).isAlwaysKept ?? listingOf(scene, slot)?.kept)

export const referrersOf = (scene: SceneView, { map, id }: Slot) => scene.referrers({ to: map as 'assets', id })

/** A resource without the fields that apply only to its own scene. */
export function portable<Resource extends Value>(value: Resource): Resource {
  const { kept: _, removed: __, source: ___, ...rest } = value as Listing
  return rest as Resource
}

/** A field that is given as undefined is cleared. */
export function changeListing(draft: Draft, slot: Slot, change: Listed) {
  const fields = Object.entries({ ...listingOf(draft, slot), ...change }).filter(([, value]) => value !== undefined)
  draft.set(slot.map, slot.id, Object.fromEntries(fields) as Value)
}
