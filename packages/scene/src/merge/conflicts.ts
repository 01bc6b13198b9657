// How a conflict is told.
import {
  type Change,
  definitionOf,
  type MapName,
  type MergeConflict,
  type Reason,
  type Slot,
  stringifyExact,
  type Value,
} from '@manyhands/protocol'
import { changedFields, type Field, fieldsOf } from '../fields.ts'
import { withPartValues } from '../prefabs/parts.ts'
import { describe, exists, type Readable } from '../tree.ts'

const LONGEST_VALUE = 120

export const brokenRule = ({ map, id }: Slot, { code, message, holder }: Reason): MergeConflict => ({
  kind: 'rule',
  map,
  id,
  reason: { code, message, holder },
})

/** What the other person changed: a field, a value or, without a map, anything of the entity. */
export function blamedIn({ kind, map, id, field, cause = id }: MergeConflict): {
  map?: MapName
  id: string
  field?: Field
} {
  if (kind === 'deleted') return { map: 'trashed', id: cause }
  if (kind === 'pinned') return { map: 'pinned', id: cause }
  return kind === 'unseen' ? { id: cause } : { map, id, field }
}

/** One field's value as a person would read it. */
export function showField(scene: Readable, map: MapName, field: string, value: unknown): string {
  if (value === undefined || value === '') return 'none'
  const nameOf = (id: string) => withPartValues(scene).value('names', id) || 'Unnamed'
  const text =
    definitionOf(map).show?.(field, value, nameOf) ?? (typeof value === 'string' ? value : stringifyExact(value))
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text
}

/** The name of whatever a slot belongs to. */
export function nameIn(scene: Readable, map: MapName, id: string): string {
  const { owner } = definitionOf(map)
  if (map === 'prefabParts') return withPartValues(scene).value('names', id) ?? ''
  return (
    (owner === 'entity' ? scene.value('names', id) : (fieldsOf(map, scene.value(map, id)).get('name') as string)) ?? ''
  )
}

/** `ours` is our change to that value. `whose` introduces our side of it, as in `Yours was`. */
export function reasonFor(scene: Readable, conflict: MergeConflict, ours: Change | undefined, whose: string): Reason {
  const { kind, id, cause = id, by = 'Someone else' } = conflict
  const [it, other] = [describe(scene, id), describe(scene, cause, 'something')]
  switch (kind) {
    case 'rule':
      return conflict.reason ?? { code: 'invalid', message: 'The change is invalid.' }
    case 'pinned':
      return { code: 'locked', message: `${by} has pinned ${other} in place.` }
    case 'deleted': {
      if (!exists(scene, id)) return { code: 'not-found', message: `${it} is no longer in the scene or its trash.` }
      const inside = cause === id ? '' : `, with ${describe(scene, id, 'something')} in it`
      return { code: 'conflict', message: `${by} has deleted ${other}${inside}.` }
    }
    case 'unseen': {
      const what = cause === id ? 'it' : `${other} in it`
      return {
        code: 'conflict',
        message: `${it} stays, because ${conflict.by ?? 'someone else'} has worked on ${what}.`,
      }
    }
    case 'field':
      return { code: 'conflict', message: `${by} ${bothValues(scene, conflict, ours, whose)}` }
  }
}

function bothValues(scene: Readable, { map, id, field }: MergeConflict, ours: Change | undefined, whose: string) {
  const { owner, noun, isIncidental, fields, label = (name: string) => name } = definitionOf(map)
  const subject = owner === 'scene' ? 'the scene' : `“${nameIn(scene, map, id) || 'Unnamed'}”`
  if (map === 'prefabParts' && !scene.value(map, id)) return 'has removed that part from its prefab.'
  if (isIncidental || map === 'prefabLinks' || !ours) return `has changed the ${noun} of ${subject}.`

  const [mine, theirs] = [ours.after, scene.value(map, id)]
  const show = (value: Value | undefined, name: string) => showField(scene, map, name, fieldsOf(map, value).get(name))
  const only = fields ? field : noun
  if (only !== undefined)
    return `has set the ${label(only)} of ${subject} to ${show(theirs, only)}. ${whose} ${show(mine, only)}.`

  const changesTo = (after: Value | undefined) =>
    changedFields({ ...ours, after })
      .map((name) => `${label(name)} ${show(after, name)}`)
      .join('; ') || 'as it was'
  return `has changed the ${noun} of ${subject}: ${changesTo(theirs)}. ${whose} ${changesTo(mine)}.`
}
