import type { Pose } from '@manyhands/gizmo-core'
import { definitionOf, ENTITY_MAPS, type Entity, type EntityId, type Reference } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { writeEntity } from '../entity.ts'
import { changedFields } from '../fields.ts'

/** What an entity has only when its plain form says so. */
const OPTIONAL_MAPS = ENTITY_MAPS.filter((map) => definitionOf(map).plain && !definitionOf(map).isRequired)

/**
 * Makes entities be as they are listed, whether they are in the scene, in the trash or new, and writes nothing that is
 * so already. What is not listed is trashed, if it is inside what is listed or the list is of the whole scene.
 */
export function overwriteEntities(
  draft: Draft,
  entities: readonly Entity[],
  newId: (reference: Reference) => string,
  { isWholeScene }: { isWholeScene: boolean },
) {
  const listed = new Set(entities.map(({ id }) => id))
  const families = new Map<EntityId | null, EntityId[]>()
  for (const { parent } of entities) families.set(parent, [])
  for (const { id, parent } of entities) families.get(parent)?.push(id)
  const before = new Map([...families.keys()].map((parent) => [parent, draft.childrenOf(parent)]))

  for (const entity of entities) {
    const { id } = entity
    const values = OPTIONAL_MAPS.map((map) => ({ map, id, before: draft.value(map, id) }))
    for (const { map, before } of values)
      if (before !== undefined) draft.pencil({ map, id, after: definitionOf(map).cleared })
    writeEntity(draft, id, { ...entity, ...unrounded(entity, draft.value('placements', id)) }, newId)
    draft.set('trashed', id, false)
    // Text sorts the keys of properties, which is no change to them.
    for (const { map, before } of values) {
      const isSame =
        before !== undefined && changedFields({ map, id, before, after: draft.value(map, id) }).length === 0
      if (isSame) draft.pencil({ map, id, after: before })
    }
  }

  const holders = isWholeScene ? [null, ...listed] : [...listed]
  const strays = holders.flatMap((id) => draft.childrenOf(id).filter((child) => !listed.has(child)))
  for (const id of strays) draft.set('trashed', id, true)

  for (const [parent, children] of families) {
    const others = draft.childrenOf(parent).filter((id) => !listed.has(id))
    const sequence = [...others, ...children]
    const staying = longestInOrder(sequence, before.get(parent) ?? [])
    draft.arrange(parent, sequence, new Set(sequence.filter((id) => !staying.has(id))))
  }
}

/** Text rounds poses. Each field that differs by no more than that keeps the value that it has. */
export function unrounded(written: Pose, had: Pose | undefined): Partial<Pose> {
  if (!had) return {}
  const isNear = (a: readonly number[], b: readonly number[], slack: (value: number) => number, sign = 1) =>
    a.every((value, at) => Math.abs(value - sign * (b[at] ?? 0)) <= slack(Math.abs(value)))
  const { position, rotation, scale } = had
  return {
    ...(isNear(position, written.position, (size) => Math.max(1e-9, size * 1e-11)) && { position }),
    ...([1, -1].some((sign) => isNear(rotation, written.rotation, () => 4e-9, sign)) && { rotation }),
    ...(isNear(scale, written.scale, (size) => Math.max(Math.min(1e-9, size * 1e-8), size * 1e-11)) && { scale }),
  }
}

/** The most of `wanted` that are in that order in `current` already: its longest increasing subsequence. */
function longestInOrder(wanted: readonly EntityId[], current: readonly EntityId[]): Set<EntityId> {
  type Run = { id: EntityId; place: number; before: Run | undefined }
  const places = new Map(current.map((id, place) => [id, place]))
  /** For each length, the run that ends earliest. */
  const runs: Run[] = []
  for (const id of wanted) {
    const place = places.get(id)
    if (place === undefined) continue
    const length = runs.findLastIndex((run) => run.place < place) + 1
    runs[length] = { id, place, before: runs[length - 1] }
  }
  const staying = new Set<EntityId>()
  for (let run = runs.at(-1); run; run = run.before) staying.add(run.id)
  return staying
}
