// A type while it is being edited.
import { type ComponentField, type ComponentType, fieldProblem, SETTINGS_FOR, whyNot } from '@manyhands/protocol'
import { changedFields, idFor, withField } from '@manyhands/scene'

const UNSAVED = 'unsaved-'
let count = 0

/** A new field or option gets its real id from the name that it is saved with. */
export const unsavedId = () => `${UNSAVED}${++count}`

/** A setting that is undefined, false or empty is left out. */
export const revised = <Value extends object>(value: Value, change: Partial<Record<keyof Value, unknown>>) =>
  Object.fromEntries(
    Object.entries({ ...value, ...change }).filter(
      ([key, each]) => each !== undefined && (key === 'name' || key === 'default' || (each !== false && each !== '')),
    ),
  ) as Value

/** Without the settings, and the default, that the field's new type or options have no use for. */
export function revisedField(field: ComponentField, change: Partial<Record<keyof ComponentField, unknown>>) {
  let next = revised(field, change)
  const { type, list } = next
  for (const [setting, types] of Object.entries<readonly string[]>(SETTINGS_FOR)) {
    if (!types.includes(type)) next = revised(next, { [setting]: undefined })
  }
  if (list) next = revised(next, { radius: undefined })
  else next = revised(next, { maxItems: undefined, required: (type === 'text' || type === 'entity') && next.required })
  const isRecast = ['type', 'list', 'options'].some((key) => key in change)
  const isStale = type === 'entity' || (isRecast && whyNot(next, next.default))
  return isStale ? revised(next, { default: undefined }) : next
}

export const problemOf = (field: ComponentField) => (field.name.trim() ? fieldProblem(field) : 'it needs a name')

/** What to store: the changes from `base` to `draft`, over whatever others have made of the type meanwhile. */
export function typeToSave(draft: ComponentType, base?: ComponentType, current = base): ComponentType {
  const known = [...(base?.fields ?? []), ...(current?.fields ?? [])]
  const fields = withIds(draft.fields, known).map(([, field]) => {
    if (!field.options) return field
    const options = new Map(
      withIds(
        field.options,
        known.flatMap((each) => (each.id === field.id && each.options) || []),
      ),
    )
    const renamed = (id: unknown) => options.get(String(id))?.id
    const fallback = Array.isArray(field.default) ? field.default.map(renamed) : renamed(field.default)
    return revised(field, { options: [...options.values()], default: fallback })
  })
  const mine = { ...draft, name: draft.name.trim(), fields }
  if (!base || !current) return mine

  const units = changedFields({ map: 'componentTypes', id: '', before: base, after: mine })
  const merged = units.reduce((type, unit) => withField('componentTypes', type, unit, mine) as ComponentType, current)
  const placeOf = ({ id }: ComponentField) => fields.findIndex((each) => each.id === id) + 1 || fields.length + 1
  return { ...merged, fields: merged.fields.toSorted((a, b) => placeOf(a) - placeOf(b)) }
}

/** Each by the id that it had. */
function withIds<Item extends { id: string; name: string }>(items: readonly Item[], known: readonly Item[]) {
  const taken = new Set(known.map(({ id }) => id))
  return items.map((item): [string, Item] => {
    const name = item.name.trim()
    const id = item.id.startsWith(UNSAVED) && !taken.has(item.id) ? idFor(name, (each) => taken.has(each)) : item.id
    taken.add(id)
    return [item.id, { ...item, id, name }]
  })
}
