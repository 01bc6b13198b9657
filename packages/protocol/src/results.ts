import type { EntityId } from './values.ts'

export const REFUSAL_CODES = [
  'locked',
  'read-only',
  'invalid',
  'cycle',
  'conflict',
  'limit',
  'not-found',
  'nothing-to-undo',
  'nothing-to-redo',
  'cancelled',
  'closed',
] as const
export type RefusalCode = (typeof REFUSAL_CODES)[number]

export interface Holder {
  name: string
  color: string
  /** True for someone who is not signed in, and so could have given any name. It is the server's word. */
  guest?: boolean
}

/** Why something was not done. `message` is written for the user. */
export interface Reason {
  code: RefusalCode
  message: string
  /** With `locked`, unless it is a pin that stands in the way. */
  holder?: Holder
}

export interface Failure extends Reason {
  ok: false
}

export interface Success {
  ok: true
  ids: EntityId[]
  /** Entities that an undo or redo left alone, because someone has since changed or deleted them. */
  skipped?: EntityId[]
  /** Parts that went to the trash, because their model's new version lacks their nodes. */
  trashed?: EntityId[]
  /** Parts that could have been any of several nodes of their model’s new version. */
  ambiguous?: EntityId[]
  /** Entities that changed shape, because keeping it under their new parent’s scale would take shear. */
  reshaped?: EntityId[]
  /** The id of the prefab that was made. */
  prefab?: string
}

export type Result = Success | Failure

export const fail = (code: RefusalCode, message: string): Failure => ({ ok: false, code, message })

export const READ_ONLY = Object.freeze(fail('read-only', 'You can view the scene but not change it.'))
