import { z } from 'zod'
import { listedLink, memberSchema, timestamp } from './http.ts'
import { listedMember } from './members.ts'
import { nextCursor } from './paging.ts'
import { idSchema } from './values.ts'

const memberRecord = listedMember.extend({
  hasIdentity: z.boolean(),
  invitation: z.object({ label: z.string(), expiresAt: timestamp.nullable() }).nullable(),
  sessions: z.int(),
  scenes: z.int().describe('How many they own, with branches and the deleted'),
  seenAt: timestamp.nullable(),
  isRemoved: z.boolean(),
})
export type MemberRecord = z.infer<typeof memberRecord>
export const memberRecordsBody = z.object({ members: z.array(memberRecord), next: nextCursor })

const sceneRecord = z.object({
  id: idSchema,
  name: z.string(),
  parent: z.object({ id: idSchema, name: z.string() }).nullable(),
  owner: memberSchema.extend({ isRemoved: z.boolean() }).nullable(),
  bytes: z.number().describe('As a quota counts them'),
  createdAt: timestamp,
  isDeleted: z.boolean(),
})
export type SceneRecord = z.infer<typeof sceneRecord>
export const sceneRecordsBody = z.object({ scenes: z.array(sceneRecord), next: nextCursor })

const linkRecord = listedLink.extend({
  isByLink: z.boolean().describe('Whether its issuer is another link, and not a member'),
  scene: z.object({ id: idSchema, name: z.string() }),
})
export type LinkRecord = z.infer<typeof linkRecord>
export const linkRecordsBody = z.object({ links: z.array(linkRecord), next: nextCursor })
