import { describeIssue, GUEST, idSchema, ManyhandsError, PERSON_COLORS, presenceSchema } from '@manyhands/protocol'
import { z } from 'zod'
import type { ConnectOptions, Room } from './api.ts'
import { HttpClient, type OnProgress } from './http-client.ts'
import type { OfflineStore } from './offline/offline-store.ts'
import { LiveRoom } from './room.ts'
import { Session } from './sync/session.ts'

export interface OpenOptions extends ConnectOptions {
  /** With one, a scene that was open before opens again without the server. */
  store?: OfflineStore
  onProgress?: OnProgress
  /** Stand-ins for the network. */
  WebSocket?: typeof WebSocket
  fetch?: typeof fetch
}

const optionsSchema = z.object({
  server: z.url({ protocol: /^https?$/, error: 'must be an address like http://127.0.0.1:4747' }),
  scene: idSchema,
  name: presenceSchema.shape.name.default(GUEST.name),
  color: presenceSchema.shape.color.default(
    () => PERSON_COLORS[Math.floor(Math.random() * PERSON_COLORS.length)] ?? GUEST.color,
  ),
})

/** Joins a scene. Resolves once it has synced, or rejects with a `ManyhandsError` that says why it cannot. */
export async function connect({ server, scene, token, name, color }: ConnectOptions): Promise<Room> {
  const room = await openRoom({ server, scene, token, name, color })
  await room.models.keepMeasured()
  return room
}

export async function openRoom(options: OpenOptions): Promise<LiveRoom> {
  const { data, error } = optionsSchema.safeParse(options)
  if (error) throw new ManyhandsError('bad-request', `Cannot connect: ${describeIssue(error)}.`)

  const session = new Session({
    ...options,
    http: new HttpClient(options.server, options.token ?? '', options.fetch),
    WebSocket: options.WebSocket ?? globalThis.WebSocket ?? (await import('ws')).default,
  })
  const room = new LiveRoom(session, { name: data.name, color: data.color, selection: [] }, options.store)
  try {
    const recalled = await session.start()
    await session.whenSynced({ persist: false }).catch((failure) => {
      if (!recalled || session.end) throw failure
    })
    return room
  } catch (failure) {
    session.close()
    throw failure
  }
}
