import { fail, type Json, readProperties } from '@manyhands/protocol'
import { writeEntity } from '../entity.ts'
import type { Command } from '../plan.ts'
import { checkSelection, type Selection } from './selection.ts'

/** Sets one custom property on each entity, and keeps its others. */
export const setProperty = (selection: Selection, key: string, value: Json): Command =>
  JSON_TYPES.includes(typeof value)
    ? editProperties('Set property', selection, (properties) => properties.set(key, value))
    : { label: 'Set property', apply: () => fail('invalid', `The value of ${JSON.stringify(key)} must be JSON.`) }

/** Removes one custom property from each entity that has it. */
export const deleteProperty = (selection: Selection, key: string): Command =>
  editProperties('Delete property', selection, (properties) => properties.delete(key))

const JSON_TYPES = ['boolean', 'number', 'string', 'object']

/** Through a Map, to which `__proto__` is a key like any other. */
const editProperties = (
  label: string,
  selection: Selection,
  edit: (properties: Map<string, Json>) => void,
): Command => ({
  label,
  apply(draft) {
    const checked = checkSelection(draft, selection)
    for (const id of checked.ok ? checked.ids : []) {
      const properties = new Map(Object.entries(readProperties(draft.value('properties', id))))
      edit(properties)
      writeEntity(draft, id, { properties: Object.fromEntries(properties) })
    }
    return checked
  },
})
