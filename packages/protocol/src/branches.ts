import { z } from 'zod'
import { MAP_NAMES } from './document.ts'
import { actionSchema } from './history.ts'
import { atQuery, timestamp } from './http.ts'
import { holderSchema } from './presence.ts'
import { idSchema, sceneName } from './values.ts'

export const newBranchBody = z.strictObject({ name: sceneName, ...atQuery.shape })

const branchSchema = z.object({ id: idSchema, name: z.string(), changedAt: timestamp, archived: z.boolean() })
export type Branch = z.infer<typeof branchSchema>
export const familyBody = z.object({
  parent: z.object({ id: idSchema, name: z.string() }).nullable().describe('Null if the token does not open it'),
  branches: z.array(branchSchema),
})
/** A scene and its branches, as far as one token opens them. */
export type Family = z.infer<typeof familyBody>
export const peopleBody = z.object({ people: z.array(holderSchema) })

/** A merge brings a branch's work into its parent, and an update the parent's into the branch. */
export const DIRECTIONS = ['merge', 'update'] as const
export type Direction = (typeof DIRECTIONS)[number]

export const BRANCH_SIDES = ['parent', 'branch'] as const
export type BranchSide = (typeof BRANCH_SIDES)[number]

const choicesSchema = z
  .record(z.string().max(64), z.enum(BRANCH_SIDES))
  .describe('Which side wins, by a conflict’s key')
export type Choices = z.infer<typeof choicesSchema>
export const mergeRequest = z.strictObject({
  choices: choicesSchema.default({}),
  by: holderSchema.optional().describe('Who merges, as the activity list is to show them'),
})

const versionSchema = z.object({ text: z.string(), by: z.array(holderSchema) })
const conflictSchema = z.object({
  key: z.string().describe('Changes when either side’s values do'),
  ids: z.array(idSchema).describe('The entities to look at'),
  message: z.string(),
  subject: z.string(),
  parent: versionSchema,
  branch: versionSchema,
})
export type BranchConflict = z.infer<typeof conflictSchema>

export const mergePlanBody = z.object({
  actions: z.array(actionSchema),
  conflicts: z.array(conflictSchema),
  notes: z.array(z.string()).describe('What is left out or changed so that the result is a valid scene'),
  contributors: z.array(holderSchema).describe('Whose work it brings'),
})
export type MergePlan = z.infer<typeof mergePlanBody>

export const mergedBody = mergePlanBody.extend({
  id: idSchema.nullable().describe('For taking it back. Null when there was nothing to bring'),
  checkpoint: idSchema.nullable().describe('The scene as it was just before'),
})
export type Merged = z.infer<typeof mergedBody>

const changesSchema = z.array(z.object({ map: z.enum(MAP_NAMES), id: idSchema, after: z.unknown().optional() }))
export const mergeReviewBody = mergePlanBody.extend({
  open: z.array(z.string()).describe('The keys that still need a choice'),
  parent: changesSchema.describe('What would make the branch be as its parent is'),
  result: changesSchema.describe('What would make the branch be as the result will be'),
})
export type MergeReview = z.infer<typeof mergeReviewBody>
