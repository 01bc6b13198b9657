import { z } from 'zod'
import { definitionOf, MAP_NAMES, type Slot, type Value } from './document.ts'
import { sourceToken } from './http.ts'
import { idSchema } from './values.ts'

export const RESOURCE_MAPS = MAP_NAMES.filter((map) => definitionOf(map).owner === 'resource')

/** One value of a resource's map. */
export interface Resource extends Slot {
  value: Value
}

/** Something of a library's, ready to be copied in: its own value first, and then all that it needs. */
export interface Borrowed {
  /** The library. */
  scene: string
  resources: Resource[]
}

/** A scene that another is linked to, with the resources that it has now. */
export interface Library {
  scene: string
  name: string
  /** Why it cannot be read. It then has no resources. */
  problem?: string
  resources: Resource[]
}

export const linkLibraryBody = z.strictObject({ scene: idSchema, token: sourceToken })

export const libraryBody: z.ZodType<Library, Library> = z.object({
  scene: idSchema,
  name: z.string(),
  problem: z.string().optional().describe('Why it cannot be read. It then has no resources'),
  resources: z.array(z.object({ map: z.enum(RESOURCE_MAPS), id: idSchema, value: z.any() })),
})
export const libraryListBody = z.object({ libraries: z.array(libraryBody) })
