import { z } from 'zod'
import { ROLES } from './access.ts'
import { memberSchema, sourceToken, timestamp } from './http.ts'
import { LIMITS } from './limits.ts'
import { nextCursor, pageQuery } from './paging.ts'
import { plainName } from './presence.ts'
import { colorSchema, idSchema, labelSchema, text } from './values.ts'

export const searchQuery = pageQuery.extend({ search: labelSchema.optional() })
export type SearchQuery = z.infer<typeof searchQuery>

export const listedMember = memberSchema.extend({
  email: z.string().nullable().describe('As the provider verified it'),
})
export type ListedMember = z.infer<typeof listedMember>
export const memberListBody = z.object({ members: z.array(listedMember), next: nextCursor })

export const profileBody = z.strictObject({
  name: text(LIMITS.personNameLength)
    .refine((name) => plainName(name) !== '', 'must not be blank')
    .optional(),
  color: colorSchema.optional(),
})
export type Profile = z.infer<typeof profileBody>

const sessionSchema = z.object({ id: idSchema, createdAt: timestamp, expiresAt: timestamp })
export const sessionListBody = z.object({ sessions: z.array(sessionSchema), next: nextCursor })

/** In place of a member's id, in a share. */
export const ALL_MEMBERS = 'all'

const role = z.enum(ROLES)
export const shareBody = z.strictObject({ role })
export const shareListBody = z.object({
  owner: listedMember.nullable().describe('Null for the admin'),
  all: role.nullable().describe('The role that all members have'),
  shares: z.array(z.object({ member: listedMember, role })),
  next: nextCursor,
})
export const newOwnerBody = z.strictObject({ member: idSchema })

/** The page that the provider sends people back to. */
export const SIGNED_IN_PATH = 'signed-in'

export const signInOptionsBody = z.object({
  provider: z.string().nullable().describe('Its host name. Null if the server has none'),
  isRequired: z.boolean().describe('Whether a link opens only for someone who is signed in'),
})
export const signInStartQuery = z.object({
  afresh: z.stringbool().optional().describe('Has the provider ask who it is, even if it knows'),
})
export const signInStartBody = z.object({
  url: z.url({ protocol: /^https?$/ }),
  state: z.string(),
  secret: z.string().describe('Stays in the browser, and proves that it began this sign-in'),
})
export const signInFinishBody = z.strictObject({
  secret: z.string().max(256),
  query: z.string().max(16_384).describe('Of the address that the provider sent the browser back to'),
  invitation: sourceToken.describe('The token of the member whose identity this is to be'),
})
