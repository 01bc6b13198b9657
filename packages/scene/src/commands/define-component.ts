import {
  BUILT_IN_TYPES,
  type ComponentType,
  componentName,
  componentTypeSchema,
  describeIssue,
  type Failure,
  fail,
  listOf,
  type Result,
} from '@manyhands/protocol'
import { type Loss, lossOf, retype } from '../components/retype.ts'
import { countHolders } from '../components/rules.ts'
import { type ComponentSpec, specSchema, typeFromSpec } from '../components/spec.ts'
import { componentTypeNamed, componentTypeOf, idFor, noSuchType, ownComponentTypes } from '../components/types.ts'
import type { Draft } from '../draft.ts'
import { type Command, unknownOption } from '../plan.ts'
import { entitiesOf } from '../step.ts'

export interface DefineOptions {
  /** Go ahead even if values are lost by it. Without this, the refusal says how many entities would lose some. */
  discard?: boolean
}

/** Defines a type, or replaces the one of that name. Gives the entities that lost values. */
export const defineComponent = (name: string, spec: ComponentSpec = {}, options: DefineOptions = {}): Command => ({
  label: `Define ${name}`,
  apply(draft) {
    const { error } = specSchema.safeParse(spec)
    const wrong = componentName.safeParse(name).error ?? error
    if (wrong) return invalid(name, wrong === error ? describeIssue(wrong) : `its name ${describeIssue(wrong)}`)
    const current = componentTypeNamed(draft, name) ?? (spec.was ? componentTypeNamed(draft, spec.was) : undefined)
    const type = typeFromSpec(name, spec, current)
    if (spec.model === undefined) return write(draft, current?.id, type, options)

    const assets = [...draft.ids('assets')].sort()
    const model = [current?.model ?? '', ...assets].find((id) => draft.value('assets', id)?.name === spec.model)
    if (model === undefined) return invalid(name, `the scene has no model “${spec.model}” to be its marker`)
    return write(draft, current?.id, { ...type, model }, options)
  },
})

/** The same for a type as it is stored, as an editor of types has it. Without an id, it is a new one. */
export const saveComponentType = (
  id: string | undefined,
  type: ComponentType,
  options: DefineOptions = {},
): Command => ({
  label: `Define ${type.name}`,
  apply: (draft) => write(draft, id, type, options),
})

/** Deletes a type, and takes it from all that have it. */
export const deleteComponentType = (name: string, options: DefineOptions = {}): Command => ({
  label: `Delete ${name}`,
  apply(draft) {
    const type = componentTypeNamed(draft, name)
    return type ? replace(draft, type.id, undefined, options) : noSuchType(draft, name)
  },
})

/** Such as `3 entities would lose values of “health”.` Undefined if nothing is lost. */
export function describeLoss({ holders, trashed, fields }: Loss, typeName: string): string | undefined {
  if (holders.length === 0) return undefined
  const what =
    fields.length > 0 ? `values of ${listOf(fields.map((field) => `${typeName}.${field}`))}` : `“${typeName}”`
  const where = trashed > 0 ? `, counting ${trashed.toLocaleString('en')} in the trash` : ''
  return `${countHolders(holders).replace(/^the/, 'The')} would lose ${what}${where}.`
}

const invalid = (name: string, why: string): Failure => fail('invalid', `Invalid component type “${name}”: ${why}.`)

function write(draft: Draft, id: string | undefined, type: ComponentType, options: DefineOptions): Result {
  const { data, error } = componentTypeSchema.safeParse(type)
  // A field is known to its author by its name, and not by its place in the list.
  const named = (_: string, at: string) => `fields.${type.fields[Number(at)]?.name}`
  if (error) return invalid(type.name, describeIssue(error).replace(/^fields\.(\d+)/, named))
  return replace(draft, id ?? idFor(type.name, (each) => componentTypeOf(draft, each) !== undefined), data, options)
}

function replace(draft: Draft, id: string, next: ComponentType | undefined, options: DefineOptions): Result {
  const unknown = unknownOption(next ? 'defineComponent' : 'deleteComponentType', options, ['discard'])
  if (unknown) return unknown
  if (BUILT_IN_TYPES.has(id)) return fail('invalid', `“${id}” is built in, and cannot be changed.`)
  const former = draft.value('componentTypes', id)?.name
  const loss = lossOf(draft, id, next)
  const warning = describeLoss(loss, former ?? id)
  if (warning && !options.discard) return fail('conflict', `${warning} To go ahead, pass { discard: true }.`)

  retype(draft, id, next)
  if (former !== undefined && next && former !== next.name) renameTarget(draft, former, next.name)
  return { ok: true, ids: entitiesOf(loss.holders) }
}

/** A reference says by name what it should point to. */
function renameTarget(draft: Draft, former: string, name: string) {
  for (const { id, ...type } of ownComponentTypes(draft)) {
    const fields = type.fields.map((field) => (field.to === former ? { ...field, to: name } : field))
    draft.set('componentTypes', id, { ...type, fields })
  }
}
