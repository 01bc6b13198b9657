// What our own client sends in place of Yjs updates, and what the room answers.
import type { Mat4 } from '@manyhands/gizmo-core'
import { z } from 'zod'
import { compiled } from './compiled.ts'
import { type Change, MAP_NAMES, type MapName, type Value } from './document.ts'
import { type Placement, placements } from './maps/placements.ts'
import { holderSchema } from './presence.ts'
import { REFUSAL_CODES } from './results.ts'
import { type EntityId, idSchema } from './values.ts'

/** What the author of a step saw, besides the values that it replaces. The room merges by it. */
export interface Seen {
  /** The world matrix of each parent that it puts something in, or moves something in. */
  parents?: [EntityId, Mat4][]
  /** A digest of each entity that it deletes, those inside others included. */
  deleted?: number[]
  /** Where the outermost of those were, if they had a parent. */
  deletedFrom?: [EntityId, Placement][]
  /** Those of its entities and parents that were already in the trash. */
  trashed?: EntityId[]
  /** The resources that its new values refer to. */
  resources?: Change[]
  /** For an undo or a redo: all that was inside what it moves, and the pins on what it moves or deletes. */
  takeBack?: { inside: EntityId[]; pins: EntityId[] }
}

/** What one command wrote, in plain values. */
export interface SentStep {
  changes: Change[]
  seen: Seen
}

export const reasonSchema = z.object({
  code: z.enum(REFUSAL_CODES),
  message: z.string(),
  holder: holderSchema.optional(),
})

const mergeConflictSchema = z.object({
  /**
   * - `field`: another changed the same field differently.
   * - `deleted`: another deleted the entity.
   * - `unseen`: deleting it would take another's work on `cause`, which is the entity or something inside it.
   * - `pinned`: another has pinned `cause`.
   * - `rule`: it breaks a lock, a limit or the tree, for `reason`.
   */
  kind: z.enum(['field', 'deleted', 'unseen', 'pinned', 'rule']),
  map: z.enum(MAP_NAMES),
  id: z.string(),
  /** Without one, the whole value. */
  field: z.string().optional(),
  cause: idSchema.optional(),
  reason: reasonSchema.optional(),
  /** The other person's name. */
  by: z.string().optional(),
})
/** A change that did not go through as it was. */
export type MergeConflict = z.infer<typeof mergeConflictSchema>

export const outcomeSchema = z.object({
  step: z.int(),
  /** None of the step was taken. */
  isRefusedWhole: z.boolean(),
  conflicts: z.array(mergeConflictSchema),
  /** What was put in a parent that has been deleted, and is kept in another. */
  kept: z.array(idSchema),
})
/** What became of a step that the room did not simply take. */
export type Outcome = z.infer<typeof outcomeSchema>

type PackedChange = [map: MapName, id: string, before: Value | null, after: Value | null]

/** The compact form of changes, on the wire and in the edit log. */
export const packChanges = (changes: readonly Change[]) =>
  changes.map(({ map, id, before = null, after = null }): PackedChange => [map, id, before, after])

export const unpackChanges = (packed: readonly PackedChange[]) =>
  packed.map(
    ([map, id, before, after]): Change => ({ map, id, before: before ?? undefined, after: after ?? undefined }),
  )

export const packSteps = (steps: readonly SentStep[]) => steps.map(({ changes, seen }) => [packChanges(changes), seen])

/** The room checks each value as it merges, so that a bad one costs only its own step. */
const anyValue = z.custom<Value | null>((value) => value !== undefined)
const packedChanges = z.array(z.tuple([z.enum(MAP_NAMES), z.string(), anyValue, anyValue]))
const ids = z.array(idSchema)

const seenSchema = z.strictObject({
  parents: z.array(z.tuple([idSchema, z.array(z.number()).length(16)])).optional(),
  deleted: z.array(z.number()).optional(),
  deletedFrom: z.array(z.tuple([idSchema, placements.value])).optional(),
  trashed: ids.optional(),
  resources: z.array(z.strictObject({ map: z.enum(MAP_NAMES), id: idSchema, after: anyValue })).optional(),
  takeBack: z.strictObject({ inside: ids, pins: ids }).optional(),
})

/** A note that cannot be read, as of a world matrix that overflowed, counts as having seen nothing. */
const packedStepsSchema = compiled(z.array(z.tuple([packedChanges, seenSchema.catch({})])).min(1))

/** Throws at anything but well-formed steps. */
export const unpackSteps = (json: unknown): SentStep[] =>
  packedStepsSchema()
    .parse(json)
    .map(([packed, seen]) => ({ changes: unpackChanges(packed), seen: seen as Seen }))

/** The room passes a preview on as text, unread. */
export const writePreview = (changes: readonly Change[]) =>
  changes.length > 0 ? JSON.stringify(packChanges(changes)) : ''

/** One that cannot be read shows nothing. Its values are still to be checked. */
export function readPreview(text: string): Change[] {
  try {
    return unpackChanges(packedChanges.parse(JSON.parse(text)))
  } catch {
    return []
  }
}
