import { z } from 'zod'
import { LIMITS } from './limits.ts'
import type { Holder } from './results.ts'
import { colorSchema, idSchema, text } from './values.ts'

export const holderSchema = z.object({
  name: text(LIMITS.personNameLength).min(1),
  color: colorSchema,
  guest: z.boolean().optional().describe('True for someone who is not signed in. Only the server can say'),
})

/** What a client puts in its awareness state. */
export const presenceSchema = holderSchema.extend({ selection: z.array(idSchema).max(LIMITS.sharedSelection) })
export type Presence = z.infer<typeof presenceSchema>

export const GUEST: Holder = { name: 'Guest', color: '#9aa3b2' }

export const GUEST_MARK = '(guest)'

/** Someone who gave no name is called Guest, which says it already. */
export const needsGuestMark = ({ name, guest }: Pick<Holder, 'name' | 'guest'>) => guest === true && name !== GUEST.name

/** Without the characters that are not drawn, or that would turn round or push away what follows. */
export const plainName = (name: string) =>
  name
    .replace(/(?!\u200c|\u200d)\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

/** How a person is named in any text. */
export const shownName = (holder: Pick<Holder, 'name' | 'guest'>) =>
  needsGuestMark(holder) ? `${plainName(holder.name)} ${GUEST_MARK}` : holder.name

/** A stock client's awareness state may be any object, so each field has a fallback. */
export const anyPresenceSchema = z.object({
  name: presenceSchema.shape.name.catch(GUEST.name),
  color: presenceSchema.shape.color.catch(GUEST.color),
  guest: z.boolean().catch(true),
  selection: presenceSchema.shape.selection.catch([]),
})

/** Light enough for dark text, and unlike the red, green and blue of the gizmo's axes. */
export const PERSON_COLORS = ['#ff9f43', '#f473d0', '#2dd4d4', '#b18cff', '#f5d547', '#ff8fa3', '#7fe3b0', '#8ec9ff']
