import { z } from 'zod'
import { ROLES } from './access.ts'
import { MAP_NAMES } from './document.ts'
import { aimSchema, type Motion } from './drag.ts'
import type { Gaze } from './gaze.ts'
import { LIMITS } from './limits.ts'
import { holderSchema } from './presence.ts'
import { REFUSAL_CODES } from './results.ts'
import { idSchema } from './values.ts'

/** Numbers a client's edits and grabs, and a room's locks. */
const serial = z.int().min(1)
const ids = z.array(idSchema).min(1).max(LIMITS.entities)
const reason = z.object({ code: z.enum(REFUSAL_CODES), message: z.string(), holder: holderSchema.optional() })

export const clientControlSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('grab'), grab: serial, ids }),
  /** Takes effect with the next frame. */
  z.strictObject({ type: z.literal('aim'), grab: serial, aim: aimSchema }),
  z.strictObject({ type: z.literal('release'), grab: serial }),
  /** An owner ends every lock that stands in this entity's way. */
  z.strictObject({ type: z.literal('break'), id: idSchema }),
  z.strictObject({ type: z.literal('heartbeat') }),
])

const refusalSchema = reason.extend({ map: z.enum(MAP_NAMES), id: z.string() })
/** One write that the server would not take. */
export type Refusal = z.infer<typeof refusalSchema>

export const serverControlSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('welcome'),
    name: z.string(),
    role: z.enum(ROLES),
    /** Whether the link may read activity, checkpoints and the trash. */
    history: z.boolean(),
    person: z.string(),
    /** Of the editor that the server now serves. */
    build: z.string().optional(),
    /** A node of a cluster sends something at least this often. */
    pulseMs: z.int().min(100).optional(),
  }),
  /** The scene has a new name. */
  z.object({ type: z.literal('renamed'), name: z.string() }),
  /** Every write up to this edit is on disk, or is listed. */
  z.object({
    type: z.literal('saved'),
    edit: z.int().min(0),
    refusals: z.array(refusalSchema),
    /** On a new connection: every refusal of this client's edits after a number, as far as the server remembers. */
    earlier: z.object({ after: z.int().min(0), refusals: z.array(refusalSchema.extend({ edit: z.int() })) }).optional(),
  }),
  /** Why the server cannot save at present, or null once it can. */
  z.object({ type: z.literal('storage'), problem: z.string().nullable() }),
  /** A list in the HTTP API has changed. */
  z.object({ type: z.literal('news'), of: z.enum(['checkpoints', 'comments']) }),
  z.object({ type: z.literal('granted'), grab: serial }),
  /** The grab was refused, or its lock was taken away. */
  z.object({ type: z.literal('denied'), grab: serial, reason }),
  z.object({ type: z.literal('held'), lock: serial, ids, holder: holderSchema }),
  z.object({ type: z.literal('aimed'), lock: serial, aim: aimSchema }),
  z.object({ type: z.literal('released'), lock: serial }),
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

export type ClientMessage =
  | StockMessage
  | z.infer<typeof clientControlSchema>
  /** An update to be acknowledged. It may end a grab too, so that nothing comes between a commit and its release. */
  | { type: 'edit'; edit: number; release?: number; update: Uint8Array }
  | { type: 'frame'; grab: number; motion: Motion }
  | { type: 'gaze'; gaze: Gaze }

export type ServerMessage =
  | StockMessage
  | z.infer<typeof serverControlSchema>
  | { type: 'frames'; frames: { lock: number; motion: Motion }[] }
  /** `person` is their client id in awareness. */
  | { type: 'gazes'; gazes: { person: number; gaze: Gaze }[] }

export type Message = ClientMessage | ServerMessage
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>
