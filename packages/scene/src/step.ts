import { type Change, definitionOf, type EntityId, type MapName, type SentStep, type Slot } from '@manyhands/protocol'

/** What one command wrote, and what its author saw. It is plain values, so it outlives any Y.Doc. */
export interface Step extends SentStep {
  label: string
  /** What instances take from their prefabs because of it. It is shown, but not sent: the room works out its own. */
  followed?: Change[]
}

export function isSameValue(map: MapName, a: unknown, b: unknown) {
  if (a === b) return true
  const { cleared } = definitionOf(map)
  return isSameJson(a ?? cleared, b ?? cleared)
}

export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false
  if (Array.isArray(a)) return a.length === b.length && a.every((each, at) => isSameJson(each, b[at]))
  // A field that is undefined is as good as absent: Yjs keeps it, and JSON does not.
  return (
    Object.keys(a).every((key) => isSameJson(a[key], b[key])) &&
    Object.keys(b).every((key) => key in a || b[key] === undefined)
  )
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

export const isOfEntity = ({ map }: Slot) => definitionOf(map).owner === 'entity'

export const entitiesOf = (slots: readonly Slot[]): EntityId[] => [
  ...new Set(slots.filter(isOfEntity).map(({ id }) => id)),
]

/** The parent that a value names, if it is a placement. */
export const parentIn = (value: unknown) =>
  isObject(value) && 'parent' in value ? (value.parent as EntityId | null) : undefined

export const isAddition = ({ map, before, after }: Change) => map === 'placements' && !before && after !== undefined
export const isDeletion = ({ map, after }: Change) => map === 'trashed' && after === true
export const isRevival = ({ map, after }: Change) => map === 'trashed' && !after

/** An addition does too. */
export const changesParent = ({ map, before, after }: Change) =>
  map === 'placements' && parentIn(before) !== parentIn(after)

/** It adds, reparents, deletes or brings back. */
export const changesTree = (change: Change) => change.map === 'trashed' || changesParent(change)

export const idsOf = (changes: readonly Change[], which: (change: Change) => boolean) =>
  new Set(changes.filter(which).map(({ id }) => id))
