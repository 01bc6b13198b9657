import { nameSchema, sceneName } from '../values.ts'
import type { MapDefinition } from './definition.ts'

export const names: MapDefinition<string> = {
  owner: 'entity',
  noun: 'name',
  value: nameSchema,
  cleared: '',
  verb: () => 'renamed',
  plain: { shape: { name: nameSchema }, read: (name) => ({ name }), write: ({ name }) => name },
}

export const TITLE_KEY = 'scene'

/** The scene's own name, once it has been changed. It is here so that a rename has a history like any edit. */
export const title: MapDefinition<string> = {
  owner: 'scene',
  noun: 'name',
  key: TITLE_KEY,
  value: sceneName,
  verb: () => 'renamed',
}
