import { z } from 'zod'
import { ROLES } from './access.ts'
import { ERROR_CODES } from './errors.ts'
import { LIMITS } from './limits.ts'
import { contentSchema, hashSchema, idSchema, nameSchema, nodePathSchema, poseShape, text } from './values.ts'

export const errorBody = z.object({ code: z.enum(ERROR_CODES), message: z.string() })

const timestamp = z.iso.datetime({ offset: true })
const label = text(LIMITS.sceneNameLength).refine((name) => !name.includes('\0'), 'must not contain NUL')

/** What the bearer of a token is. A link opens one scene; a member makes scenes and owns those. */
export const accessBody = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('admin') }),
  z.object({ kind: z.literal('member') }),
  z.object({ kind: z.literal('link'), scene: idSchema, role: z.enum(ROLES) }),
])

export const newSceneBody = z.object({ name: label.regex(/\S/, 'must not be blank') })
export const createdBody = z.object({ id: idSchema })
export const sceneListBody = z.object({
  scenes: z.array(z.object({ id: idSchema, name: z.string(), createdAt: timestamp })),
})
export const sceneBody = z.object({
  id: idSchema,
  name: z.string(),
  entities: z.array(
    z.object({
      id: idSchema,
      name: z.string(),
      parent: idSchema.nullable(),
      ...poseShape,
      content: contentSchema,
      hidden: z.literal(true).optional(),
      pinned: z.literal(true).optional(),
      // A record schema would drop a `__proto__` key.
      properties: z.unknown().meta({ type: 'object' }).optional(),
    }),
  ),
})

export const newInvitationBody = z.strictObject({
  label: label.default(''),
  expiresAt: timestamp.refine((time) => Date.parse(time) > Date.now(), 'must be in the future').nullish(),
})
export const newLinkBody = newInvitationBody.extend({ role: z.enum(ROLES).default('editor') })
/** The only time that a token is shown. */
export const issuedBody = z.object({ id: idSchema, token: z.string(), url: z.string() })

const listed = z.object({ id: idSchema, label: z.string(), createdAt: timestamp, expiresAt: timestamp.nullable() })
export const linkListBody = z.object({ links: z.array(listed.extend({ role: z.enum(ROLES) })) })
export const invitationListBody = z.object({ invitations: z.array(listed) })

/** A stored model, ready to be placed. */
export const modelBody = z.object({
  hash: hashSchema,
  name: nameSchema,
  /** Parents come before their children. `parent` is an index into this list. */
  nodes: z.array(z.object({ path: nodePathSchema, parent: z.int().min(0).nullable(), ...poseShape })),
  /** What the file holds that will not be placed. */
  notes: z.array(z.string()),
})
export type Model = z.infer<typeof modelBody>
