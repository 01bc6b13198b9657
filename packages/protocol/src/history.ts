import { z } from 'zod'
import { MAP_NAMES } from './document.ts'
import { momentSchema, timestamp } from './http.ts'
import { VERBS } from './maps/definition.ts'
import { nextCursor, pageQuery } from './paging.ts'
import { holderSchema, shownName } from './presence.ts'
import { idSchema, sceneName } from './values.ts'

/** How long the server keeps what. Named checkpoints and comments stay until they are deleted. */
export const RETENTION_DAYS = { trash: 30, deletedScene: 30, activity: 90 } as const

/** With the secret from a `welcome` in this header, an HTTP request is that person's. */
export const PERSON_HEADER = 'manyhands-person'

/** The name and colour are as they were at the time. All of it is the server's word, but for those two of a guest or the admin. */
export const authorSchema = holderSchema.extend({
  person: z.string(),
  link: z.object({ id: z.string(), label: z.string() }),
})
export type Author = z.infer<typeof authorSchema>

export const nameOfAuthor = (author: Author | null) => (author ? shownName(author) : 'The server')

export const actionSchema = z.object({
  verb: z.enum(VERBS),
  count: z.int(),
  /** The first hundred. */
  ids: z.array(idSchema),
  /** The first one's. */
  name: z.string(),
  /** Those of the first few. */
  names: z.array(z.string()).optional(),
  /** What they are all called but for their numbers, or nothing. */
  series: z.string(),
})
/** One kind of thing that an edit did, and to what. */
export type Action = z.infer<typeof actionSchema>

const editSchema = z.object({
  number: z.int(),
  at: timestamp,
  /** Null for the server's own purges. */
  author: authorSchema.nullable(),
  /** Says so when it was a restore, a revert or a purge. */
  cause: z.string().nullable(),
  actions: z.array(actionSchema),
})
export type LoggedEdit = z.infer<typeof editSchema>

const person = z.string().regex(/^[\w:-]{1,80}$/, 'must be the "person" of an author')

export const activityQuery = pageQuery.extend({ person: person.optional(), entity: idSchema.optional() })
export const activityBody = z.object({ edits: z.array(editSchema), next: nextCursor, now: timestamp })
export const changesBody = z.object({
  changes: z.array(
    z.object({ map: z.enum(MAP_NAMES), id: idSchema, before: z.unknown().optional(), after: z.unknown().optional() }),
  ),
  next: nextCursor,
})
export const authorsBody = z.object({ authors: z.array(authorSchema) })

const checkpointSchema = z.object({
  id: idSchema,
  /** A `safety` checkpoint is the scene as it was just before a restore, a revert, a merge or an update from text. */
  kind: z.enum(['named', 'automatic', 'safety']),
  name: z.string(),
  createdAt: timestamp,
  author: authorSchema.nullable(),
})
export type Checkpoint = z.infer<typeof checkpointSchema>

export const newCheckpointBody = z.object({ name: sceneName, kind: z.enum(['named', 'safety']).default('named') })
export const checkpointListBody = z.object({ checkpoints: z.array(checkpointSchema), next: nextCursor })

export const revertRequest = z
  .strictObject({
    since: momentSchema,
    person: person.optional(),
    entity: idSchema.optional(),
    merge: idSchema.optional(),
  })
  .refine(
    (revert) => (revert.person ?? revert.entity ?? revert.merge) !== undefined,
    'must name a person, an entity or a merge',
  )
export type RevertRequest = z.infer<typeof revertRequest>

const conflictSchema = z.object({ id: idSchema, message: z.string() })
/** An entity that a revert leaves as it is, wholly or in part. */
export type Conflict = z.infer<typeof conflictSchema>

export const revertPreviewBody = z.object({ actions: z.array(actionSchema), conflicts: z.array(conflictSchema) })
export const rewoundBody = revertPreviewBody.extend({
  /** Restoring this takes it back. Null when there was nothing to change. */
  checkpoint: idSchema.nullable(),
})

export const trashBody = z.object({
  trash: z.array(
    z.object({
      id: idSchema,
      name: z.string(),
      deletedAt: timestamp.nullable(),
      author: authorSchema.nullable(),
      edit: z.int().nullable().describe('The number of the edit that deleted it, which those deleted together share'),
    }),
  ),
  next: nextCursor,
})
