import { BUILT_IN_TYPES, type ComponentType, type Failure, fail, ID, listOf } from '@manyhands/protocol'
import type { Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'

export type TypeEntry = ComponentType & { id: string }
type Listable = Pick<SceneView, 'value' | 'ids'>

export const componentTypeOf = (scene: Readable, id: string): ComponentType | undefined =>
  BUILT_IN_TYPES.get(id) ?? scene.value('componentTypes', id)

/** A team's own types, by name. */
export function ownComponentTypes(scene: Listable): TypeEntry[] {
  const types = [...scene.ids('componentTypes')].flatMap((id) => {
    const type = scene.value('componentTypes', id)
    return type ? { ...type, id } : []
  })
  return types.sort((a, b) => a.name.localeCompare(b.name, 'en'))
}

/** The team's own, and then the built-in ones. */
export const allComponentTypes = (scene: Listable): TypeEntry[] => [
  ...ownComponentTypes(scene),
  ...[...BUILT_IN_TYPES].map(([id, type]) => ({ ...type, id })),
]

export function componentTypeNamed(scene: Listable, name: string): TypeEntry | undefined {
  // Most types have their name for an id.
  const likely = componentTypeOf(scene, name)
  return likely?.name === name ? { ...likely, id: name } : ownComponentTypes(scene).find((type) => type.name === name)
}

export const noSuchType = (scene: Listable, name: string): Failure =>
  fail(
    'invalid',
    `There is no component type “${name}”. There are ${listOf(allComponentTypes(scene).map((type) => type.name))}.`,
  )

/**
 * The id for a new type, field or option. It comes from the name, so that stored values can be read by eye, and so
 * that two scenes, or two people, who define the same thing agree on its id.
 */
export function idFor(name: string, isTaken: (id: string) => boolean): string {
  const stem = ID.pattern.test(name) ? name : `${name.replace(/[^\w-]+/g, '_').slice(0, 48)}-${hashOf(name)}`
  let id = stem
  for (let number = 2; isTaken(id); number++) id = `${stem.slice(0, 58)}-${number}`
  return id
}

const hashOf = (text: string) =>
  [...text]
    .reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193) >>> 0, 0x811c9dc5)
    .toString(36)
