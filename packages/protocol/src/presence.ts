import { z } from 'zod'
import { LIMITS } from './limits.ts'
import type { Holder } from './results.ts'
import { colorSchema, idSchema, text } from './values.ts'

export const holderSchema = z.object({ name: text(LIMITS.personNameLength).min(1), color: colorSchema })

/** What a client puts in its awareness state. */
export const presenceSchema = holderSchema.extend({ selection: z.array(idSchema).max(LIMITS.sharedSelection) })
export type Presence = z.infer<typeof presenceSchema>

export const GUEST: Holder = { name: 'Guest', color: '#9aa3b2' }

/** A stock client's awareness state may be any object, so each field has a fallback. */
export const anyPresenceSchema = z.object({
  name: presenceSchema.shape.name.catch(GUEST.name),
  color: presenceSchema.shape.color.catch(GUEST.color),
  selection: presenceSchema.shape.selection.catch([]),
})

/** Light enough for dark text, and unlike the red, green and blue of the gizmo's axes. */
export const PERSON_COLORS = ['#ff9f43', '#f473d0', '#2dd4d4', '#b18cff', '#f5d547', '#ff8fa3', '#7fe3b0', '#8ec9ff']
