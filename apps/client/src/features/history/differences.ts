import { type Change, definitionOf } from '@manyhands/protocol'
import { changedFields, fieldsOf, type Scene, showField } from '@manyhands/scene'

interface Difference {
  id: string
  field: string
  /** What was new has none. */
  before?: string
  after: string
}

/** What is the same for every new entity goes without saying. */
const AS_NEW: Record<string, string> = { parent: 'none', rotation: '0°, 0°, 0°', scale: '1, 1, 1' }

export function differencesOf(scene: Scene, change: Change): Difference[] {
  const { map, id, before, after } = change
  // An order's own value means nothing to a reader.
  if (map === 'orders')
    return before && after ? [{ id, field: 'order', after: after < before ? 'earlier' : 'later' }] : []
  if (!definitionOf(map).verb(before, after)) return []

  const [then, now] = [fieldsOf(map, before), fieldsOf(map, after)]
  return changedFields(change).flatMap((field) => {
    const isNew = before === undefined || !then.has(field)
    const [was, is] = [
      isNew ? undefined : showField(scene, map, field, then.get(field)),
      showField(scene, map, field, now.get(field)),
    ]
    const isUsual = map === 'placements' && isNew && is === AS_NEW[field]
    return was === is || isUsual ? [] : { id, field, before: was, after: is }
  })
}
