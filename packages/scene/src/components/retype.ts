// What a change to a type does to the values that are stored for it.
import {
  type ComponentField,
  type ComponentType,
  type Slot,
  type StoredComponent,
  type StoredValue,
  whyNot,
} from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import type { SceneView } from '../walk.ts'
import { holdersOfType, isLiving, storeAt, storedAt } from './holders.ts'
import { itemsOf, readValue, toStored } from './values.ts'

/** A value under a new definition of its field: as much of it as still fits. */
function carryValue(from: ComponentField, to: ComponentField | undefined, value: StoredValue) {
  if (!to) return { value: undefined, isWhole: false }
  const [one, each] = [from, to].map(({ list: _, ...field }) => field) as [ComponentField, ComponentField]
  const items = itemsOf(from, value)
  // Between text and an enum, a value goes by the name that it shows.
  const isByName = one.type !== each.type && [one, each].every(({ type }) => type === 'text' || type === 'enum')
  const kept = items
    .map((item) => (isByName ? toStored(each, readValue(one, item)) : item))
    .filter((item) => !whyNot(each, item))
    .slice(0, to.list ? to.maxItems : 1)
  return { value: (to.list ? kept : kept[0]) as StoredValue | undefined, isWhole: kept.length === items.length }
}

interface Retyped {
  slot: Slot
  /** Undefined once the type is gone. */
  values: StoredComponent | undefined
  /** The names of the fields that lose something. */
  lost: string[]
}

function retyped(scene: SceneView, id: string, next: ComponentType | undefined): Retyped[] {
  const current = scene.value('componentTypes', id)
  return holdersOfType(scene, id).map((slot) => {
    if (!next) return { slot, values: undefined, lost: [] }
    const [values, lost]: [StoredComponent, string[]] = [{}, []]
    for (const [key, stored] of Object.entries(storedAt(scene, slot)[id] ?? {})) {
      const [from, to] = [current, next].map((type) => type?.fields.find((field) => field.id === key))
      // What did not fit before stays as it is, and stays on the list of problems.
      const { value, isWhole } =
        from && !whyNot(from, stored) ? carryValue(from, to, stored) : { value: stored, isWhole: true }
      if (value !== undefined) values[key] = value
      if (!isWhole) lost.push(from?.name ?? key)
    }
    return { slot, values, lost }
  })
}

export interface Loss {
  /** The entities, the models and the scene that would lose something. */
  holders: Slot[]
  /** How many of them are in the trash, which loses only by a type's deletion. */
  trashed: number
  fields: string[]
}

/** What would be lost if a type became `next`, or were deleted. */
export function lossOf(scene: SceneView, id: string, next: ComponentType | undefined): Loss {
  const losers = retyped(scene, id, next).filter(({ slot, lost }) =>
    next ? isLiving(scene, slot) && lost.length > 0 : storedAt(scene, slot)[id],
  )
  const holders = losers.map(({ slot }) => slot)
  const trashed = holders.filter((slot) => !isLiving(scene, slot)).length
  return { holders, trashed, fields: [...new Set(losers.flatMap(({ lost }) => lost))] }
}

/** Writes a type, or deletes it, and brings its values into line. */
export function retype(draft: Draft, id: string, next: ComponentType | undefined) {
  for (const { slot, values, lost } of retyped(draft, id, next)) {
    const { [id]: former, ...others } = storedAt(draft, slot)
    // A narrower type takes nothing from the trash. Once back, such a value is listed as a problem.
    if (!values) storeAt(draft, slot, others)
    else if (former && (lost.length === 0 || isLiving(draft, slot))) storeAt(draft, slot, { ...others, [id]: values })
  }
  if (next) draft.set('componentTypes', id, next)
  else draft.pencil({ map: 'componentTypes', id, after: undefined })
}
