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

export const newThreadBody = z.strictObject({
  entity: idSchema,
  /** In the entity's own space, so that the pin follows it. */
  point: vec3Schema.default([0, 0, 0]),
  viewpoint: viewpointSchema.nullable().default(null),
  text: commentText,
})
export const newReplyBody = z.strictObject({ text: commentText })
export const commentChangeBody = z.strictObject({ resolved: z.boolean() })

const commentSchema = z.object({ id: idSchema, text: z.string(), createdAt: timestamp, author: authorSchema })
export type Comment = z.infer<typeof commentSchema>

const threadSchema = commentSchema.extend({
  entity: idSchema,
  point: vec3Schema,
  viewpoint: viewpointSchema.nullable(),
  resolved: z.boolean(),
  /** Oldest first. */
  replies: z.array(commentSchema),
})
export type Thread = z.infer<typeof threadSchema>

export const commentsQuery = pageQuery.extend({ resolved: z.stringbool().optional(), entity: idSchema.optional() })
export const commentsBody = z.object({ comments: z.array(threadSchema), next: nextCursor })
