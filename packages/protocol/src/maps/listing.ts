import { z } from 'zod'
import { idSchema, nameSchema } from '../values.ts'

/** Where a resource was copied from, and how it stood there. */
export interface LibrarySource {
  scene: string
  id: string
  /** A digest of each of its fields. Only those that the library has changed since are taken in an update. */
  base: Record<string, string>
}

/** What any resource that a person picks from a list may have, be it a model or not. */
export interface Listing {
  /** It is part of the present scene even while nothing uses it. */
  kept?: true
  /** Someone removed its card. The value is still there for what is in the trash. */
  removed?: true
  /** Such as `Walls/Ruined`. */
  category?: string
  source?: LibrarySource
}

const flag = z.literal(true).optional()

export const listingShape = {
  kept: flag,
  removed: flag,
  category: nameSchema.optional(),
  source: z.strictObject({ scene: idSchema, id: idSchema, base: z.record(z.string(), z.string().max(16)) }).optional(),
}
