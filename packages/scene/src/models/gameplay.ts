// A level that was exported with components has them again when it is placed.
import {
  defaultOf,
  type EntityId,
  type Model,
  remapComponents,
  type Slot,
  type StoredComponents,
} from '@manyhands/protocol'
import { storeAt, storedAt } from '../components/holders.ts'
import { entitySlot, SCENE_SLOT } from '../components/read.ts'
import { ArrivingTypes } from '../components/travel.ts'
import { componentTypeOf } from '../components/types.ts'
import type { Draft } from '../draft.ts'
import { insert } from '../entity.ts'

/**
 * `parts` has an entity for each of the model's nodes. References stay within the placement, as a copy's do.
 * With `isLevel`, the scene gets those of the file's own components that it lacks.
 */
export function bringGameplay(draft: Draft, { nodes, gameplay }: Model, parts: readonly EntityId[], isLevel: boolean) {
  const partOf = new Map(nodes.flatMap((node, at) => (node.gameplay ? [[node.gameplay.id, parts[at]] as const] : [])))
  if (!gameplay && partOf.size === 0) return
  const types = new ArrivingTypes(draft, gameplay?.types, false, () => undefined)
  const bring = (slot: Slot, given: StoredComponents) => {
    const settled = types.settle({ components: given }).components
    const remapped = remapComponents(settled, ({ to, id }) => (to === 'entity' && partOf.get(id)) || id)
    storeAt(draft, slot, { ...withoutDefaults(draft, remapped), ...storedAt(draft, slot) })
  }

  for (const [at, parent] of parts.entries()) {
    const { components, volume } = nodes[at]?.gameplay ?? {}
    if (components) bring(entitySlot(parent), components)
    // A trigger has no mesh in the file, and so its part would have no size.
    if (!volume) continue
    const { kind, ...measures } = volume
    insert(draft, { name: 'Volume', parent, content: { kind }, ...measures })
  }
  if (isLevel && gameplay?.components) bring(SCENE_SLOT, gameplay.components)
}

/** The file has every field filled in. One that is stored would no longer follow its default. */
function withoutDefaults(draft: Draft, all: StoredComponents): StoredComponents {
  const entries = Object.entries(all).map(([type, values]) => {
    const { fields = [] } = componentTypeOf(draft, type) ?? {}
    const defaults = new Map(fields.map((field) => [field.id, JSON.stringify(defaultOf(field))]))
    const own = Object.entries(values ?? {}).filter(([id, value]) => JSON.stringify(value) !== defaults.get(id))
    return [type, Object.fromEntries(own)]
  })
  return Object.fromEntries(entries)
}
