// An entity, a model and the scene each hold components, in a slot of their own map.
import { definitionOf, type MapName, type Slot, type StoredComponents, type Value } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { isOfEntity } from '../step.ts'
import { isAlive, type Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'

const NONE: StoredComponents = Object.freeze({})

export const componentsIn = (map: MapName, value: Value | undefined): StoredComponents =>
  (value !== undefined && definitionOf(map).components?.of(value)) || NONE

export const storedAt = (scene: Readable, { map, id }: Slot) => componentsIn(map, scene.value(map, id))

export function withComponents(map: MapName, value: Value | undefined, components: StoredComponents) {
  const definition = definitionOf(map)
  const whole = value ?? definition.cleared
  return whole === undefined ? undefined : definition.components?.with(whole, components)
}

export function storeAt(draft: Draft, { map, id }: Slot, components: StoredComponents) {
  const value = withComponents(map, draft.value(map, id), components)
  if (value !== undefined) draft.set(map, id, value)
}

/** What a placement has from its model. */
export function inheritedAt(scene: Readable, { map, id }: Slot): StoredComponents {
  const content = map === 'components' ? scene.value('contents', id) : undefined
  return content?.kind === 'model' ? storedAt(scene, { map: 'assets', id: content.asset }) : NONE
}

/** The slots that store something of a team's type, in the trash too. */
export const holdersOfType = (scene: SceneView, type: string): Slot[] =>
  scene.referrers({ to: 'componentTypes', id: type }).filter(({ map }) => definitionOf(map).components)

export const isLiving = (scene: Readable, slot: Slot) => !isOfEntity(slot) || isAlive(scene, slot.id)
