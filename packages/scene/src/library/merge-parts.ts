// A library's changes to a prefab's parts, merged with what this scene has applied to them.
import { definitionOf, type MapName, type PrefabPart, parseValue, splitFieldKey, type Value } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { fieldsOf, withField } from '../fields.ts'
import { rescue } from '../inside.ts'
import { isPart, modelRootOf } from '../models/versions.ts'
import { GOES_WITH, linkOf } from '../prefabs/links.ts'
import { editWithParts, partsOfPrefab, withPartValues } from '../prefabs/parts.ts'
import { isSameJson } from '../step.ts'
import { lineage, parentOf } from '../tree.ts'
import { changedSince, type Digests } from './digests.ts'

const PARTS = 'prefabParts'

/** A part that the library has, or had. All is in this scene's ids. */
export interface OfferedPart {
  id: string
  /** Undefined once the library has deleted it. */
  theirs: PrefabPart | undefined
  /** Its fields as they were last taken. Undefined if it is new. */
  base: Digests | undefined
  isChanged: boolean
}

/** A field in which what was applied here has given way. */
export interface Clash {
  id: string
  field: string
  ours: unknown
  theirs: unknown
}

export function mergeParts(draft: Draft, prefab: string, offered: readonly OfferedPart[]): Clash[] {
  const parts = offered.map((part) => ({ ...part, ours: draft.value(PARTS, part.id) }))
  // What either side has deleted is there until the end, so that what is inside it has a place.
  for (const { id, ours, theirs, base, isChanged } of parts) {
    if (theirs && !ours) draft.set(PARTS, id, theirs)
    else if (theirs && ours && isChanged) draft.set(PARTS, id, withChanges(ours, theirs, base ?? {}))
  }
  untangle(draft, offered)
  const deleted = parts.filter(({ ours, theirs, base }) => !theirs || (base && !ours))
  const arrivals = parts.filter(({ ours }) => !ours)
  deleteParts(draft, prefab, new Set(deleted.map(({ id }) => id)), new Set(arrivals.map(({ id }) => id)))

  return parts.flatMap(({ id, ours, theirs, base }) => {
    if (!ours || !base) return []
    const [before, after, offer] = [
      fieldsOf(PARTS, ours),
      fieldsOf(PARTS, draft.value(PARTS, id)),
      fieldsOf(PARTS, theirs),
    ]
    return changedSince(base, before)
      .map((field) => ({ id, field, ours: before.get(field), theirs: after.get(field) }))
      .filter((each) => !isSameJson(each.ours, each.theirs) && isSameJson(each.theirs, offer.get(each.field)))
  })
}

/** Fields that make no sense together, such as a position and another parent, give way to the library's whole value. */
function withChanges(ours: PrefabPart, theirs: PrefabPart, base: Digests): PrefabPart {
  const changed = changedSince(base, fieldsOf(PARTS, theirs)).map(splitFieldKey)
  let part = ours
  for (const map of new Set(changed.map(([each]) => each as MapName))) {
    const [own, other] = [part.values[map], theirs.values[map]] as (Value | undefined)[]
    if (own === undefined && other === undefined) continue
    const { fields } = definitionOf(map)
    const mixed = changed.reduce(
      (value, [of, field]) => (of === map ? withField(map, value, field, other) : value),
      own,
    )
    const areComparable = own === undefined || other === undefined || fields?.areComparable?.(own, other) !== false
    const fits = areComparable && fields?.areWhole?.(fieldsOf(map, mixed)) !== false && parseValue(map, mixed).success
    part = fits ? { ...part, values: { ...part.values, [map]: mixed } } : withWhole(part, map, theirs)
  }
  return part
}

function withWhole(part: PrefabPart, map: MapName, from: PrefabPart): PrefabPart {
  const isTaken = ([each]: [string, unknown]) => each === map || GOES_WITH[each as MapName] === map
  const kept = Object.entries(part.values).filter((entry) => !isTaken(entry))
  return { ...part, values: Object.fromEntries([...kept, ...Object.entries(from.values).filter(isTaken)]) }
}

/** Where each side has put a part inside the other, they go where the library has them. */
function untangle(draft: Draft, offered: readonly OfferedPart[]) {
  const view = withPartValues(draft)
  const isCrossed = ({ id, theirs }: OfferedPart) =>
    theirs &&
    parentOf(view, id) !== fieldsOf(PARTS, theirs).get('placements.parent') &&
    lineage(view, id).includes(id, 1)
  for (let part = offered.find(isCrossed); part?.theirs; part = offered.find(isCrossed)) {
    const placed = withWhole(draft.value(PARTS, part.id) as PrefabPart, 'placements', part.theirs)
    draft.pencil({ map: PARTS, id: part.id, after: placed })
  }
}

/** A new part goes with its parent, and any part with its model or inner instance. The rest stay where they stand. */
function deleteParts(draft: Draft, prefab: string, going: Set<string>, arrivals: ReadonlySet<string>) {
  const [view, all] = [withPartValues(draft), partsOfPrefab(draft, prefab)]
  const needs = (id: string) => [
    arrivals.has(id) && parentOf(view, id),
    isPart(view, id) && modelRootOf(view, id),
    linkOf(view, id)?.root,
  ]
  for (let count = 0; count !== going.size; ) {
    count = going.size
    for (const id of all) if (needs(id).some((other) => other && going.has(other))) going.add(id)
  }
  const spared = all.filter((id) => !going.has(id) && going.has(parentOf(view, id) ?? ''))
  editWithParts(draft, (withParts) => {
    for (const id of spared) rescue(withParts, id, { canHold: (holder) => !going.has(holder) })
  })
  for (const id of going) draft.pencil({ map: PARTS, id, after: undefined })
}
