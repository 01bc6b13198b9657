// Types come along with the entities that use them, in the clipboard and in scene text.
import {
  BUILT_IN_TYPES,
  type ComponentField,
  type ComponentType,
  isRecord,
  type StoredComponent,
  type StoredComponents,
  type StoredValue,
  whyNot,
} from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import type { Readable } from '../tree.ts'
import { componentTypeNamed, componentTypeOf, idFor } from './types.ts'
import { itemsOf } from './values.ts'

export type CarriedTypes = Record<string, ComponentType>

/** The team's types that some entities or models use. */
export function typesUsedBy(scene: Readable, holders: readonly { components?: object }[]): CarriedTypes {
  const ids = new Set(holders.flatMap(({ components = {} }) => Object.keys(components)))
  return Object.fromEntries(
    [...ids].sort().flatMap((id) => {
      const type = scene.value('componentTypes', id)
      return type ? [[id, structuredClone(type)]] : []
    }),
  )
}

/**
 * Gives arriving components their types in this scene. In the scene that they left, a type, a field or an option is
 * known by its id, whatever it is called by now. In any other it is known by its name. A type that is here already
 * keeps its settings, and gains any field or option that an arriving value needs.
 */
export class ArrivingTypes {
  readonly #draft: Draft
  readonly #carried: ReadonlyMap<string, ComponentType>
  readonly #isHome: boolean
  readonly #ids = new Map<string, string>()

  /** `markerOf` gives this scene's asset for a marker's, and is asked only of types that are new here. */
  constructor(
    draft: Draft,
    carried: CarriedTypes = {},
    isHome: boolean,
    markerOf: (asset: string) => string | undefined,
  ) {
    this.#draft = draft
    this.#carried = new Map(Object.entries(carried))
    this.#isHome = isHome
    for (const [id, { model, ...type }] of this.#carried) {
      const known = isHome && componentTypeOf(draft, id) ? id : componentTypeNamed(draft, type.name)?.id
      const here = known ?? idFor(id, (each) => componentTypeOf(draft, each) !== undefined)
      const marker = known === undefined && model && markerOf(model)
      if (known === undefined) draft.set('componentTypes', here, marker ? { ...type, model: marker } : type)
      this.#ids.set(id, here)
    }
  }

  /** The same entity or model, with its components in this scene's terms. */
  readonly settle = <Holder extends { components?: object }>(holder: Holder): Holder => {
    if (!holder.components) return holder
    const entries = Object.entries(holder.components as StoredComponents).map(([id, values]) => {
      const here = this.#ids.get(id) ?? id
      return [here, isRecord(values) && !BUILT_IN_TYPES.has(id) ? this.#values(id, here, values) : values]
    })
    return { ...holder, components: Object.fromEntries(entries) }
  }

  #values(id: string, here: string, values: StoredComponent): StoredComponent {
    const entries = Object.entries(values).map(([key, value]) => {
      const from = this.#carried.get(id)?.fields.find((field) => field.id === key)
      // The rules will say what is wrong with it.
      if (!from || whyNot(from, value)) return [key, value]
      const items = itemsOf(from, value).map((item) => (from.options ? this.#option(here, from, item as string) : item))
      return [this.#field(here, from).id, (from.list ? items : items[0]) as StoredValue]
    })
    return Object.fromEntries(entries)
  }

  #field(id: string, from: ComponentField): ComponentField {
    const type = componentTypeOf(this.#draft, id) ?? { name: id, fields: [] }
    const known = this.#match(type.fields, from)
    if (known) return known
    const field = { ...from, id: freeId(type.fields, from.id) }
    this.#draft.set('componentTypes', id, { ...type, fields: [...type.fields, field] })
    return field
  }

  #option(id: string, from: ComponentField, value: string): string {
    const [field, option] = [this.#field(id, from), from.options?.find((each) => each.id === value)]
    const type = componentTypeOf(this.#draft, id)
    if (!type || !option || !field.options) return option?.name ?? value
    const known = this.#match(field.options, option)
    if (known) return known.id
    const added = { ...option, id: freeId(field.options, option.id) }
    const options = [...field.options, added]
    const fields = type.fields.map((each) => (each.id === field.id ? { ...field, options } : each))
    this.#draft.set('componentTypes', id, { ...type, fields })
    return added.id
  }

  #match<Item extends { id: string; name: string }>(here: readonly Item[], { id, name }: Item) {
    return (this.#isHome ? here.find((each) => each.id === id) : undefined) ?? here.find((each) => each.name === name)
  }
}

const freeId = (here: readonly { id: string }[], wanted: string) =>
  idFor(wanted, (id) => here.some((each) => each.id === id))
