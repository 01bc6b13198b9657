import { z } from 'zod'
import { ROLES } from './access.ts'
import { entitySchema } from './document.ts'
import { ERROR_CODES } from './errors.ts'
import { componentsSchema } from './maps/components.ts'
import { hashSchema, idSchema, labelSchema, sceneName } from './values.ts'

export const errorBody = z.object({
  code: z.enum(ERROR_CODES),
  message: z.string(),
  ended: z.literal(true).optional().describe('This server issued the token, and it was revoked or has expired'),
  expiredAt: z.string().optional(),
})
export const noBody = z.undefined().describe('Done')

export const timestamp = z.iso.datetime({ offset: true })

/** What the bearer of a token is. A link opens one scene; a member makes scenes and owns those. */
export const accessBody = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('admin') }),
  z.object({ kind: z.literal('member'), id: idSchema, label: z.string(), expiresAt: timestamp.nullable() }),
  z.object({
    kind: z.literal('link'),
    id: idSchema,
    scene: idSchema,
    role: z.enum(ROLES),
    history: z.boolean(),
    expiresAt: timestamp.nullable(),
  }),
])
export type Access = z.infer<typeof accessBody>

export const signInBody = z.strictObject({ code: z.string().max(256) })
export const signedInBody = z.object({ token: z.string() })

/** Opens the scene that is copied from, where the token in the header does not. */
export const sourceToken = z.string().min(1).max(1_024).optional()

export const momentSchema = z
  .union([timestamp, idSchema], 'must be a time like 2026-01-31T09:00:00Z, or a checkpoint’s id')
  .describe('A checkpoint’s id, or a time')
/** Asks for the scene as it was then. */
export const atQuery = z.object({ at: momentSchema.optional() })

export const newSceneBody = z.object({ name: sceneName })
export const renameSceneBody = z.strictObject({ name: sceneName })
export const duplicateSceneBody = z.strictObject({ ...atQuery.shape, name: sceneName.optional(), token: sourceToken })
export const borrowAssetsBody = z.strictObject({
  from: idSchema,
  token: sourceToken,
  hashes: z.array(hashSchema).min(1).max(5_000),
})
export const createdBody = z.object({ id: idSchema })

const listedScene = z.object({
  id: idSchema,
  name: z.string(),
  /** The asker's. */
  role: z.enum(ROLES),
  createdAt: timestamp,
  /** Of the last edit or rename. */
  changedAt: timestamp,
  hasThumbnail: z.boolean(),
  parent: idSchema.optional().describe('Only a branch has one'),
  archived: z.literal(true).optional(),
})
export type ListedScene = z.infer<typeof listedScene>
export const sceneListBody = z.object({ scenes: z.array(listedScene) })
export const deleteSceneQuery = z.strictObject({ forGood: z.stringbool().optional() })
const deletedScene = z.object({ id: idSchema, name: z.string(), deletedAt: timestamp, keptUntil: timestamp })
export type DeletedScene = z.infer<typeof deletedScene>
export const deletedSceneListBody = z.object({ scenes: z.array(deletedScene) })
export const sceneBody = z.object({
  id: idSchema,
  name: z.string(),
  entities: z.array(entitySchema),
  components: componentsSchema.optional().describe('The scene’s own'),
})

export const newInvitationBody = z.strictObject({
  label: labelSchema.default(''),
  expiresAt: timestamp.refine((time) => Date.parse(time) > Date.now(), 'must be in the future').nullish(),
})
export const newLinkBody = newInvitationBody.extend({
  role: z.enum(ROLES).default('editor'),
  history: z.boolean().default(false).describe('Lets a viewer or a commenter read activity, checkpoints and the trash'),
})
/** The only time that a token is shown. A link expires with its issuer, which may be sooner than was asked. */
export const issuedBody = z.object({
  id: idSchema,
  token: z.string(),
  url: z.string(),
  expiresAt: timestamp.nullable(),
})

const listed = z.object({ id: idSchema, label: z.string(), createdAt: timestamp, expiresAt: timestamp.nullable() })
const listedLink = listed.extend({
  role: z.enum(ROLES),
  history: z.boolean(),
  /** The link or the invitation that made it. Null for the admin. */
  issuer: z.object({ id: idSchema, label: z.string() }).nullable(),
})
export const linkListBody = z.object({ links: z.array(listedLink) })
export const invitationListBody = z.object({ invitations: z.array(listed) })
