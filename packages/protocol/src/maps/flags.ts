import { z } from 'zod'
import type { MapDefinition, Verb } from './definition.ts'

const flag = (noun: string, on: Verb, off: Verb): MapDefinition<boolean> => ({
  owner: 'entity',
  noun,
  value: z.boolean(),
  cleared: false,
  verb: (_, after) => (after ? on : off),
  show: (_, value) => (value ? 'yes' : 'no'),
})

const plainAs = (key: string): MapDefinition<boolean>['plain'] => ({
  shape: { [key]: z.boolean().optional() },
  read: (isOn) => (isOn ? { [key]: true } : undefined),
  write: (entity) => entity[key],
})

/** Deleting is a flag, so it cannot tear a racing edit. It takes along all that is inside the entity. */
export const trashed: MapDefinition<boolean> = { ...flag('deleted', 'deleted', 'brought back'), isLocked: true }

/** Not drawn, nor is anything inside it. */
export const hidden: MapDefinition<boolean> = { ...flag('hidden', 'hid', 'showed'), plain: plainAs('hidden') }

/** The editor will not move it by accident. Scripts may. */
export const pinned: MapDefinition<boolean> = { ...flag('pinned', 'pinned', 'unpinned'), plain: plainAs('pinned') }
