import { type EntityId, type MapName, type Slot, slotKey, type Value } from '@manyhands/protocol'

export interface Change extends Slot {
  before: Value | undefined
  after: Value
}

/** What one edit wrote, in plain values, so that it outlives the Y.Doc that it was made in. */
export interface Step {
  label: string
  changes: Change[]
}

/** Clients never remove a key: they clear it by writing one of these. */
const CLEARED: Partial<Record<MapName, Value>> = {
  names: '',
  orders: '',
  trashed: false,
  hidden: false,
  pinned: false,
  properties: '',
}

export const clearedValue = (map: MapName) => CLEARED[map]

export const isSameValue = (map: MapName, a: unknown, b: unknown) => isSameJson(a ?? CLEARED[map], b ?? CLEARED[map])

function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!isObject(a) || !isObject(b)) return false
  // A field that is undefined is as good as absent: Yjs keeps it, and JSON does not.
  return (
    Object.keys(a).every((key) => isSameJson(a[key], b[key])) &&
    Object.keys(b).every((key) => key in a || b[key] === undefined)
  )
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

export const entitiesOf = (slots: readonly Slot[]): EntityId[] => [
  ...new Set(slots.filter(({ map }) => map !== 'assets').map(({ id }) => id)),
]

/** One step that does what two did, under the label of the first. */
export function joinSteps(first: Step, second: Step): Step {
  const joined = new Map(first.changes.map((change) => [slotKey(change), change]))
  for (const change of second.changes) {
    joined.set(slotKey(change), { ...(joined.get(slotKey(change)) ?? change), after: change.after })
  }
  return { label: first.label, changes: [...joined.values()] }
}

/** The changes that take a step back. What it added is trashed, so that others' work on it can be recovered. */
export function invert({ changes }: Step): Change[] {
  const added = new Set(entitiesOf(changes.filter(({ map, before }) => map === 'placements' && before === undefined)))
  const restored = changes.flatMap(({ map, id, before = CLEARED[map], after }) =>
    before === undefined || added.has(id) ? [] : [{ map, id, before: after, after: before }],
  )
  // What was added inside another addition goes along with it.
  const trashed = changes
    .filter(({ map, id, after }) => map === 'placements' && added.has(id) && !added.has(parentIn(after) ?? ''))
    .map(({ id }): Change => ({ map: 'trashed', id, before: false, after: true }))
  return [...restored, ...trashed]
}

/** The parent that a value names, if it is a placement. */
export const parentIn = (value: Value | undefined) =>
  typeof value === 'object' && 'parent' in value ? value.parent : undefined
