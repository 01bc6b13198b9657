import { z } from 'zod'
import { ROLES } from './access.ts'
import type { CameraPresence } from './camera-presence.ts'
import { aimSchema, type Motion } from './drag.ts'
import { LIMITS } from './limits.ts'
import { holderSchema } from './presence.ts'
import { outcomeSchema, reasonSchema, type SentStep } from './steps.ts'
import { idSchema } from './values.ts'

/** Numbers a client's steps and grabs, and a room's locks. */
const serial = z.int().min(1)
/** Changes, as `writePreview` gives them. An empty one ends the preview. */
const preview = z.string().max(LIMITS.presenceBytes)
const ids = z.array(idSchema).min(1).max(LIMITS.entities)
/** For a drag in a prefab: the part that each of the entities stands for, which is what is locked. */
const parts = ids.optional()

export const clientControlSchema = z.discriminatedUnion('type', [
  /** With `areCopies`, the entities were made for this drag, and go again if its holder does. */
  z.strictObject({ type: z.literal('grab'), grab: serial, ids, parts, areCopies: z.boolean().optional() }),
  /** Takes effect with the next frame. */
  z.strictObject({ type: z.literal('aim'), grab: serial, aim: aimSchema }),
  z.strictObject({ type: z.literal('release'), grab: serial }),
  /** An owner ends every lock that stands in this entity's way. */
  z.strictObject({ type: z.literal('break'), id: idSchema }),
  z.strictObject({ type: z.literal('preview'), changes: preview }),
  z.strictObject({ type: z.literal('heartbeat') }),
])

export const serverControlSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('welcome'),
    name: z.string(),
    role: z.enum(ROLES),
    /** Whether the link may read activity, checkpoints and the trash. */
    history: z.boolean(),
    /** The secret with which to be the same person again. A member needs none, and is sent only the id. */
    person: z.string(),
    /** A member's name and colour, which others see in place of those that the client gives. */
    member: holderSchema.optional(),
    guest: z.boolean().optional(),
    /** Of the editor that the server now serves. */
    build: z.string().optional(),
    /** Another node may take over the room, so a silent connection is to be given up. */
    isCluster: z.boolean().optional(),
  }),
  /** The member has a new name or colour. */
  z.object({ type: z.literal('member'), member: holderSchema }),
  /** The scene has a new name. */
  z.object({ type: z.literal('renamed'), name: z.string() }),
  /** A writer's steps up to this one are on disk, but for what their outcomes say. */
  z.object({ type: z.literal('saved'), writer: idSchema, through: serial, outcomes: z.array(outcomeSchema) }),
  /** Why the server cannot save at present, or null once it can. */
  z.object({ type: z.literal('storage'), problem: z.string().nullable() }),
  /** A list in the HTTP API has changed. */
  z.object({ type: z.literal('news'), of: z.enum(['checkpoints', 'comments', 'libraries']) }),
  z.object({ type: z.literal('granted'), grab: serial }),
  /** The grab was refused, or its lock was taken away. */
  z.object({ type: z.literal('denied'), grab: serial, reason: reasonSchema }),
  z.object({ type: z.literal('held'), lock: serial, ids, parts, holder: holderSchema }),
  z.object({ type: z.literal('aimed'), lock: serial, aim: aimSchema }),
  z.object({ type: z.literal('released'), lock: serial }),
  /** `person` is their client id in awareness. */
  z.object({ type: z.literal('previewed'), person: z.int(), changes: preview }),
])

/** y-websocket's own messages, which both sides send. */
export type StockMessage =
  | { type: 'sync-request'; stateVector: Uint8Array }
  | { type: 'sync-reply'; update: Uint8Array }
  | { type: 'update'; update: Uint8Array }
  | { type: 'awareness'; entries: AwarenessEntry[] }
  | { type: 'awareness-request' }

export interface AwarenessEntry {
  client: number
  clock: number
  /** `'null'` when the client has left. */
  json: string
}

/** Some steps to be merged and acknowledged. One that is sent again is taken only once. */
export interface Edit {
  type: 'edit'
  /** The random id of the page or script that made them. Another tab may send them for it. */
  writer: string
  /** The number of the first. A writer counts from 1. */
  first: number
  /** The sender has heard what became of the writer's steps up to this one. */
  settled: number
  /** A grab that ends with these steps, so that nothing comes between a commit and its release. */
  release?: number
  steps: SentStep[]
}

export type ClientMessage =
  | StockMessage
  | z.infer<typeof clientControlSchema>
  | Edit
  | { type: 'frame'; grab: number; motion: Motion }
  | { type: 'camera'; cameraPresence: CameraPresence }

export type ServerMessage =
  | StockMessage
  | z.infer<typeof serverControlSchema>
  /** An update, with the name of whoever made it. */
  | { type: 'edited'; by: string; update: Uint8Array }
  | { type: 'frames'; frames: { lock: number; motion: Motion }[] }
  /** `person` is their client id in awareness. */
  | { type: 'cameras'; cameraPresences: { person: number; cameraPresence: CameraPresence }[] }

export type Message = ClientMessage | ServerMessage
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>
