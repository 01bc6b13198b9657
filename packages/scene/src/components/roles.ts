// What the built-in components make of an entity. Walking in the editor and the game's export both go by this.
import type { EntityId } from '@manyhands/protocol'
import { isHole } from '../holes.ts'
import { isShape } from '../kinds/index.ts'
import { lineage, type Readable } from '../tree.ts'
import { componentsOf, hasComponent, SCENE_SLOT, valueAt } from './read.ts'
import { componentTypeOf } from './types.ts'

export type Collision = 'box' | 'convex' | 'mesh'

/** Itself, or by an ancestor. */
export const isEditorOnly = (scene: Readable, id: EntityId) =>
  lineage(scene, id).some((each) => hasComponent(scene, each, 'editorOnly'))

/**
 * The trigger whose volume an entity is, or is a piece of. A shape is its own volume, and what is inside it is not.
 * The volume of a group or a model is all that is inside it.
 */
export const triggerOf = (scene: Readable, id: EntityId): EntityId | undefined =>
  lineage(scene, id).find(
    (each) => hasComponent(scene, each, 'trigger') && (each === id || !isShape(scene.value('contents', each))),
  )

/**
 * How an entity's own mesh collides, if it does. Shapes and models' parts do, as they are drawn, unless the nearest
 * collider on or around them says otherwise. Triggers, holes and what is editor only never do.
 */
export function collisionOf(scene: Readable, id: EntityId): Collision | undefined {
  const content = scene.value('contents', id)
  if (!isShape(content) && content?.kind !== 'part') return undefined
  if (isHole(scene, id) || isEditorOnly(scene, id) || triggerOf(scene, id) !== undefined) return undefined
  const told = lineage(scene, id).find((each) => hasComponent(scene, each, 'collider'))
  const shape = told === undefined ? 'mesh' : componentsOf(scene, told)?.collider?.shape
  return shape === 'none' ? undefined : (shape as Collision)
}

export type PlayerBody = Record<'height' | 'radius' | 'step' | 'slope' | 'speed' | 'jump', number>

/** The scene's, or the usual one. */
export function playerBodyOf(scene: Readable): PlayerBody {
  const { fields = [] } = componentTypeOf(scene, 'playerBody') ?? {}
  return Object.fromEntries(
    fields.map((field) => [field.name, valueAt(scene, SCENE_SLOT, 'playerBody', field)]),
  ) as PlayerBody
}
