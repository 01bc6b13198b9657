import { z } from 'zod'
import { idSchema, nameSchema } from '../values.ts'

/** Where a kit's piece goes on the grid. */
export const SEATS = ['cell', 'edge', 'corner', 'free'] as const
export type Seat = (typeof SEATS)[number]

const MODULE_RULE = 'must be from 0.01 to 1,000 m'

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
  /** These two correct what the stamp would guess from bounds. The module is the side of a cell, in metres. */
  seat?: Seat
  module?: number
  source?: LibrarySource
}

const flag = z.literal(true).optional()

export const listingShape = {
  kept: flag,
  removed: flag,
  category: nameSchema.optional(),
  seat: z.enum(SEATS).optional(),
  module: z.number().min(0.01, MODULE_RULE).max(1_000, MODULE_RULE).optional(),
  source: z.strictObject({ scene: idSchema, id: idSchema, base: z.record(z.string(), z.string().max(16)) }).optional(),
}

/** A plain field of such a resource, as a person would read it. */
export const showListed = (field: string, value: unknown) => (field === 'source' ? 'a library' : String(value))
