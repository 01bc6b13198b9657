import { z } from 'zod'
import { ROLES } from './access.ts'
import { entitySchema } from './document.ts'
import { ERROR_CODES } from './errors.ts'
import { componentsSchema } from './maps/components.ts'
import { longPageQuery, nextCursor } from './paging.ts'
import { colorSchema, hashSchema, idSchema, labelSchema, sceneName } from './values.ts'

export const errorBody = z.object({
  code: z.enum(ERROR_CODES),
  message: z.string(),
  ended: z.literal(true).optional().describe('This server issued the token, and it was revoked or has expired'),
  expiredAt: z.string().optional(),
})
export const noBody = z.undefined().describe('Done')

export const timestamp = z.iso.datetime({ offset: true })

export const memberSchema = z.object({ id: idSchema, name: z.string(), color: colorSchema })
export type Member = z.infer<typeof memberSchema>

/** What the bearer of a token is. A link opens one scene. A member makes scenes, and has others shared with them. */
export const accessBody = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('admin') }),
  memberSchema.extend({
    kind: z.literal('member'),
    label: z.string(),
    expiresAt: timestamp.nullable(),
    session: idSchema.nullable().describe('Null if the token is an invitation'),
    hasIdentity: z.boolean().describe('Whether they can sign in with the provider'),
  }),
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
  owner: memberSchema.nullable().optional().describe('Null for the admin. A link is not told'),
})
export type ListedScene = z.infer<typeof listedScene>
export const sceneListQuery = longPageQuery.extend({ id: idSchema.optional() })
export const sceneListBody = z.object({ scenes: z.array(listedScene), next: nextCursor })
export const deleteSceneQuery = z.strictObject({ forGood: z.stringbool().optional() })
const deletedScene = z.object({ id: idSchema, name: z.string(), deletedAt: timestamp, keptUntil: timestamp })
export type DeletedScene = z.infer<typeof deletedScene>
export const deletedSceneListBody = z.object({ scenes: z.array(deletedScene), next: nextCursor })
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
export const renewalBody = newInvitationBody.pick({ expiresAt: true })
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
export const listedLink = listed.extend({
  role: z.enum(ROLES),
  history: z.boolean(),
  /** The link that made it, or the member, whose label is their name. Null for the admin. */
  issuer: z.object({ id: idSchema, label: z.string() }).nullable(),
})
export const linkListBody = z.object({ links: z.array(listedLink), next: nextCursor })
export const invitationListBody = z.object({ invitations: z.array(listed), next: nextCursor })
