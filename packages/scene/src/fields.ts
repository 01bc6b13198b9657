// Values, taken apart into the fields that merge.
import {
  type Change,
  definitionOf,
  type Fields,
  type MapName,
  parseValue,
  type Value,
  type Values,
} from '@manyhands/protocol'
import { isSameJson, isSameValue } from './step.ts'

/** A field's name. Undefined stands for the whole value. */
export type Field = string | undefined

export type Winner = 'ours' | 'theirs'

export function fieldsOf(map: MapName, value: Value | undefined): Fields {
  const { fields, cleared, noun } = definitionOf(map)
  const whole = value ?? cleared
  if (whole === undefined) return new Map()
  return fields ? fields.split(whole) : new Map([[noun, whole]])
}

/** The fields in which a change's two values differ. */
export const changedFields = ({ map, before, after }: Change) =>
  differingFields(fieldsOf(map, before), fieldsOf(map, after))

function differingFields(then: Fields, now: Fields): string[] {
  return [...new Set([...then.keys(), ...now.keys()])].filter((field) => !isSameJson(then.get(field), now.get(field)))
}

export const touchesField = (change: Change, field: Field) =>
  field === undefined || changedFields(change).includes(field)

/** One value with a field of another. */
export function withField(map: MapName, value: Value | undefined, field: Field, from: Value | undefined) {
  const { fields } = definitionOf(map)
  if (field === undefined || !fields) return from
  const mixed = fieldsOf(map, value)
  put(mixed, field, fieldsOf(map, from).get(field))
  return fields.join(mixed)
}

/**
 * Two changes of one value, as one. A field conflicts if both changed it, differently. The whole value does if it
 * cannot be taken apart, or if its fields make no valid value together.
 */
export function mergeValue<Map extends MapName>(
  map: Map,
  { base, ours, theirs }: Record<'base' | Winner, Values[Map] | undefined>,
  winner: Winner | ((field: Field) => Winner),
): { value: Values[Map] | undefined; conflicts: Field[] } {
  if (isSameValue(map, base, theirs)) return { value: ours, conflicts: [] }
  if (isSameValue(map, base, ours) || isSameValue(map, ours, theirs)) return { value: theirs, conflicts: [] }

  const weWin = (field: Field) => (typeof winner === 'string' ? winner : winner(field)) === 'ours'
  const whole = { value: weWin(undefined) ? ours : theirs, conflicts: [undefined] }
  const { fields, cleared } = definitionOf(map)
  const [then, mine, now] = [base ?? cleared, ours ?? cleared, theirs ?? cleared]
  if (!fields || then === undefined || mine === undefined || now === undefined) return whole
  if (fields.areComparable && !(fields.areComparable(then, mine) && fields.areComparable(then, now))) return whole

  const [baseFields, ourFields, merged] = [fields.split(then), fields.split(mine), fields.split(now)]
  const conflicts = []
  for (const field of differingFields(baseFields, ourFields)) {
    const isFree = [baseFields, ourFields].some((side) => isSameJson(side.get(field), merged.get(field)))
    if (!isFree) conflicts.push(field)
    if (isFree || weWin(field)) put(merged, field, ourFields.get(field))
  }
  if (fields.areWhole?.(merged) === false) return whole
  const { data, error } = parseValue(map, fields.join(merged))
  return error ? whole : { value: data, conflicts }
}

function put(fields: Fields, field: string, value: unknown) {
  if (value === undefined) fields.delete(field)
  else fields.set(field, value)
}
