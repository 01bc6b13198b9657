import { type ComponentField, type EntityId, isReference, type Slot } from '@manyhands/protocol'
import { lineage, type Readable } from '../tree.ts'
import { type SceneView, subtrees } from '../walk.ts'
import { isLiving, storedAt } from './holders.ts'
import { componentTypeOf, type TypeEntry } from './types.ts'

/** A field's reference to an entity, which may have been deleted since. */
export interface EntityLink {
  from: Slot
  type: TypeEntry
  field: ComponentField
  to: EntityId
}

/** A model's defaults hold no references, so these are all in the slot itself. */
export function linksFrom(scene: Readable, from: Slot): EntityLink[] {
  return Object.entries(storedAt(scene, from)).flatMap(([id, values]) => {
    const type = componentTypeOf(scene, id)
    if (!type || !values) return []
    return type.fields.flatMap((field) => {
      const items: unknown[] = field.type === 'entity' ? [values[field.id]].flat() : []
      return items.filter(isReference).map(({ entity }) => ({ from, type: { ...type, id }, field, to: entity }))
    })
  })
}

/** Those of living entities, and of the scene. */
export const linksTo = (scene: SceneView, id: EntityId): EntityLink[] =>
  scene
    .referrers({ to: 'entity', id })
    .flatMap((slot) => linksFrom(scene, slot))
    .filter(({ from, to }) => to === id && isLiving(scene, from))

/** The references that deleting some entities would break: those from outside them to anything in them. */
export function linksInto(scene: SceneView, roots: readonly EntityId[]): EntityLink[] {
  const going = new Set(roots)
  const isGoing = ({ map, id }: Slot) => map === 'components' && lineage(scene, id).some((each) => going.has(each))
  const links = [...new Set(subtrees(scene, roots))].flatMap((id) => linksTo(scene, id))
  return links.filter(({ from }) => !isGoing(from))
}
