import { z } from 'zod'
import { idSchema, nameSchema } from '../values.ts'
import type { StoredComponents } from './components.ts'
import { eachKey, type Fields, type MapDefinition, type Reference } from './definition.ts'
import { type Listing, listingShape, showListed } from './listing.ts'
import type { Placement } from './placements.ts'

/** A set of entities that is placed many times, and changed once. */
export interface Prefab extends Listing {
  name: string
  /** The part at its top. */
  root: string
}

export const prefabs: MapDefinition<Prefab> = {
  owner: 'resource',
  noun: 'prefab',
  value: z.strictObject({ name: nameSchema, root: idSchema, ...listingShape }),
  fields: eachKey(),
  remap: (prefab, newId) => ({ ...prefab, root: newId({ to: 'prefabParts', id: prefab.root }) }),
  verb(before, after) {
    if (!before) return after?.kept && 'made the prefab'
    if (!after || (after.removed && !before.removed)) return before.kept && 'deleted'
    return before.name === after.name ? 'edited' : 'renamed'
  },
  show: showListed,
}

/** One entity of a prefab. */
export interface PrefabPart {
  prefab: string
  /** By map, as an entity has them. Where an entity would name another, a part names another part. */
  values: Record<string, unknown>
}

/** `contents.color` is a field of a map, and `names` a whole map. */
export function splitFieldKey(key: string): [map: string, field: string | undefined] {
  const dot = key.indexOf('.')
  return dot < 0 ? [key, undefined] : [key.slice(0, dot), key.slice(dot + 1)]
}

const isPose = (map: string, field: string | undefined) => map === 'placements' && field !== 'parent'

/** A part holds a value of each map that an entity can have, and so is declared from those. */
export function prefabPartsOf(all: Record<string, { owner: string }>): MapDefinition<PrefabPart> {
  const maps = new Map(Object.entries(all as Record<string, MapDefinition<unknown>>))
  for (const [map, { owner }] of maps) if (owner !== 'entity') maps.delete(map)
  const schemas = [...maps].map(([map, { value, isRequired }]) => [map, isRequired ? value : value.optional()])

  /** A pose goes with its parent, so that a move conflicts with a reparent, and a new colour does not. */
  function split({ prefab, values }: PrefabPart): Fields {
    const units: Fields = new Map([['prefab', prefab]])
    for (const [map, value] of Object.entries(values)) {
      const fields = maps.get(map)?.fields?.split(value)
      if (!fields) units.set(map, value)
      for (const [field, each] of fields ?? []) {
        units.set(`${map}.${field}`, isPose(map, field) ? [each, fields?.get('parent')] : each)
      }
    }
    return units
  }

  function byMap(units: Fields) {
    const grouped = new Map<string, Fields>()
    for (const [key, value] of units) {
      const [map, field] = splitFieldKey(key)
      if (field === undefined) continue
      const own = isPose(map, field) ? (value as unknown[])[0] : value
      grouped.set(map, (grouped.get(map) ?? new Map()).set(field, own))
    }
    return [...grouped].map(([map, fields]) => ({ map, fields, definition: maps.get(map)?.fields }))
  }

  function join(units: Fields): PrefabPart {
    const values = Object.fromEntries([...units].filter(([key]) => maps.has(key)))
    for (const { map, fields, definition } of byMap(units)) values[map] = definition?.join(fields)
    return { prefab: units.get('prefab') as string, values }
  }

  function remap({ prefab, values }: PrefabPart, newId: (reference: Reference) => string): PrefabPart {
    const inPrefab = ({ to, id }: Reference) => newId({ to: to === 'entity' ? 'prefabParts' : to, id })
    const mapped = Object.entries(values).map(([map, value]) => [map, maps.get(map)?.remap?.(value, inPrefab) ?? value])
    const placement = values.placements as Placement
    const parent = placement.parent && inPrefab({ to: 'entity', id: placement.parent })
    return {
      prefab: newId({ to: 'prefabs', id: prefab }),
      values: { ...Object.fromEntries(mapped), placements: { ...placement, parent } },
    }
  }

  return {
    owner: 'resource',
    noun: 'prefab part',
    value: z.strictObject({ prefab: idSchema, values: z.strictObject(Object.fromEntries(schemas)) }),
    fields: {
      split,
      join,
      areWhole: (units) => byMap(units).every(({ fields, definition }) => definition?.areWhole?.(fields) ?? true),
    },
    components: {
      of: ({ values }) => values.components as StoredComponents | undefined,
      with({ prefab, values: { components: _, ...rest } }, components) {
        return { prefab, values: Object.keys(components).length > 0 ? { ...rest, components } : rest }
      },
    },
    remap,
    ownerOf: ({ prefab }) => ({ to: 'prefabs', id: prefab }),
    verb: () => 'applied changes to',
    label(key) {
      const [map, field] = splitFieldKey(key)
      return field ?? maps.get(map)?.noun ?? key
    },
    show(key, value, nameOf) {
      const [map, field = ''] = splitFieldKey(key)
      const own = isPose(map, field) ? (value as unknown[])[0] : value
      return maps.get(map)?.show?.(field, own, nameOf) ?? (typeof own === 'string' ? own : JSON.stringify(own))
    },
  }
}
