import { z } from 'zod'

export const pageQuery = z.object({
  /** The `next` of the page before. */
  cursor: z
    .string()
    .regex(/^\d{1,15}(\.[\w-]{1,64})?$/, 'must be the "next" of an earlier page')
    .optional(),
  limit: z.coerce.number().int().min(1).max(500).default(50),
})
export type PageQuery = z.infer<typeof pageQuery>

/** For a list that most programs want all of. */
export const longPageQuery = pageQuery.extend({ limit: pageQuery.shape.limit.unwrap().default(500) })

/** Null on the last page. */
export const nextCursor = z.string().nullable()
