import { type EntityId, fail, type Properties } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'

/** What an entity has besides its content and its place. */
export interface Details {
  name?: string
  hidden?: boolean
  pinned?: boolean
  /** All of them: those left out are removed. */
  properties?: Properties
}

/** Writes those that are given. */
export function setDetails(draft: Draft, id: EntityId, { name, hidden, pinned, properties }: Details) {
  if (name !== undefined) draft.set('names', id, name)
  if (hidden !== undefined) draft.set('hidden', id, hidden)
  if (pinned !== undefined) draft.set('pinned', id, pinned)
  if (properties === undefined) return
  try {
    const json = JSON.stringify(properties, refuseNonFinite)
    draft.set('properties', id, json === '{}' ? '' : json)
  } catch (error) {
    draft.failure ??= fail('invalid', `Invalid properties: ${(error as Error).message.split('\n')[0]}.`)
  }
}

/** JSON would turn it into `null` without a word. */
function refuseNonFinite(key: string, value: unknown) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${JSON.stringify(key)} is ${value}`)
  return value
}
