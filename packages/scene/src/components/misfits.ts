import { type ComponentType, type StoredComponent, type StoredComponents, whyNot } from '@manyhands/protocol'
import { isSameJson } from '../step.ts'
import type { Readable } from '../tree.ts'
import { componentTypeOf } from './types.ts'

/** A stored value that its type does not take. Without a `field`, it is the type that is missing. */
export interface Misfit {
  type: string
  field?: string
  /** Such as `enemy.health must be at least 1`. */
  why: string
}

export function misfitsOf(
  id: string,
  type: ComponentType | undefined,
  values: StoredComponent | null = null,
): Misfit[] {
  if (!values) return []
  if (!type) return [{ type: id, why: `there is no component type “${id}”` }]
  return Object.entries(values).flatMap(([key, value]) => {
    const field = type.fields.find((each) => each.id === key)
    if (!field) return { type: id, field: key, why: `“${type.name}” has no field “${key}”` }
    const why = whyNot(field, value)
    return why ? { type: id, field: key, why: `${type.name}.${field.name} ${why}` } : []
  })
}

/** Those that were in `before` already are left out, so that an old fault does not stop other work. */
export const misfitsIn = (scene: Readable, all: StoredComponents, before: StoredComponents = {}): Misfit[] =>
  Object.entries(all)
    .flatMap(([id, values]) => misfitsOf(id, componentTypeOf(scene, id), values))
    .filter(({ type, field }) =>
      field === undefined ? !before[type] : !isSameJson(before[type]?.[field], all[type]?.[field]),
    )

/** Puts each misfit back to what it was in `before`. */
export function withoutMisfits(
  all: StoredComponents,
  misfits: readonly Pick<Misfit, 'type' | 'field'>[],
  before: StoredComponents = {},
): StoredComponents {
  const kept = structuredClone(all)
  for (const { type, field } of misfits) {
    const [values, former] = [kept[type], field && before[type]?.[field]]
    if (field === undefined) delete kept[type]
    else if (values && former !== undefined) values[field] = former
    else delete values?.[field]
  }
  return kept
}
