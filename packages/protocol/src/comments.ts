import { z } from 'zod'
import { authorSchema } from './history.ts'
import { timestamp } from './http.ts'
import { LIMITS } from './limits.ts'
import { nextCursor, pageQuery } from './paging.ts'
import { idSchema, text, vec3Schema } from './values.ts'

const commentText = text(LIMITS.commentLength)
  .regex(/\S/, 'must not be blank')
  .refine((value) => !value.includes('\0'), 'must not contain NUL')

const viewpointSchema = z.strictObject({ position: vec3Schema, target: vec3Schema })

/** A request that is sent again with the same id, as when its answer was lost, makes no second comment. */
const chosenId = idSchema.optional()

export const newThreadBody = z.strictObject({
  id: chosenId,
  entity: idSchema,
  /** In the entity's own space, so that the pin follows it. */
  point: vec3Schema.default([0, 0, 0]),
  viewpoint: viewpointSchema.nullable().default(null),
  text: commentText,
})
export const newReplyBody = z.strictObject({ id: chosenId, text: commentText })
export const commentChangeBody = z.strictObject({ resolved: z.boolean() })

const commentSchema = z.object({ id: idSchema, text: z.string(), createdAt: timestamp, author: authorSchema })
export type Comment = z.infer<typeof commentSchema>

const threadSchema = commentSchema.extend({
  entity: idSchema,
  point: vec3Schema,
  viewpoint: viewpointSchema.nullable(),
  resolved: z.boolean(),
  /** Null while it is open. Release 0.1.0 did not record the author. */
  resolution: z.object({ at: timestamp, author: authorSchema.nullable() }).nullable(),
  /** The first hundred, oldest first. The thread's own `replies` route has them all. */
  replies: z.array(commentSchema),
  replyCount: z.int(),
})
export type Thread = z.infer<typeof threadSchema>

export const commentsQuery = pageQuery.extend({ resolved: z.stringbool().optional(), entity: idSchema.optional() })
export const repliesBody = z.object({ replies: z.array(commentSchema), next: nextCursor })
export const commentsBody = z.object({ comments: z.array(threadSchema), next: nextCursor })
