// Each server, and how a client drags something through it. A frame's x carries the time that it was sent.
import { decodeServerMessage, encodeGreeting, encodeMessage, TAG, WIRE_VERSION } from '@manyhands/protocol'
import { add, connect } from '@manyhands/sdk'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { type Server, startManyhands, startProcess } from '../support/servers.ts'

export interface Stage {
  server: Server
  url: string
  protocols?: string[]
  /** What someone says on arriving. */
  hello(person: number): Uint8Array[]
  /** What they say before a drag, to a server that has locks. */
  grab?(person: number): Uint8Array
  frame(person: number, count: number, sentMs: number): Uint8Array
  /** Calls `see` for each frame in a message. `dragger` is any number that stays the same for one of them. */
  read(bytes: Buffer, see: (dragger: number, sentMs: number) => void): void
}

const presenceOf = (person: number) => ({ name: `Person ${person}`, color: '#ff9f43', selection: [`entity-${person}`] })
const webSocketUrl = ({ url }: Server) => url.replace('http', 'ws')
const peer = (name: string, ...args: string[]) => startProcess(new URL(`./peers/${name}.ts`, import.meta.url), args)

export async function manyhands(people: number): Promise<Stage> {
  const server = await startManyhands()
  const room = await connect(server.link)
  const made = room.run(Array.from({ length: people }, () => add({ content: { kind: 'box' } })))
  await room.saved()
  room.close()
  const ids = made.ok ? made.ids : []
  return {
    server,
    url: `${webSocketUrl(server)}/sync/${server.link.scene}`,
    protocols: encodeGreeting({ version: WIRE_VERSION, token: server.link.token }),
    hello: (person) => [
      encodeMessage({ type: 'sync-request', stateVector: new Uint8Array([0]) }),
      encodeMessage({
        type: 'awareness',
        entries: [{ client: person + 1, clock: 1, json: JSON.stringify(presenceOf(person)) }],
      }),
    ],
    grab: (person) => encodeMessage({ type: 'grab', grab: 1, ids: ids.slice(person, person + 1) }),
    frame: (_person, _count, sentMs) =>
      encodeMessage({ type: 'frame', grab: 1, motion: { translation: [sentMs, 0.5, 2], amount: 2 } }),
    read(bytes, see) {
      // Only the scene and the list of people are large enough to come in parts.
      if (bytes[0] === TAG.part) return
      const message = decodeServerMessage(bytes)
      if (message.type === 'frames')
        for (const { lock, motion } of message.frames) see(lock, motion.translation?.[0] ?? 0)
    },
  }
}

/** Yjs servers carry a drag in awareness, whose whole state goes with each change. It is kept as short as it can be. */
function throughAwareness(server: Server, address?: string): Stage {
  const message = (write: (encoder: encoding.Encoder) => void) =>
    encoding.encode((encoder) => {
      if (address) encoding.writeVarString(encoder, address)
      write(encoder)
    })
  const awareness = (person: number, clock: number, state: object) =>
    message((encoder) => {
      const update = encoding.encode((inner) => {
        for (const number of [1, person + 1, clock]) encoding.writeVarUint(inner, number)
        encoding.writeVarString(inner, JSON.stringify(state))
      })
      encoding.writeVarUint(encoder, 1)
      encoding.writeVarUint8Array(encoder, update)
    })
  const signIn = message((encoder) => encoding.writeUint8Array(encoder, new Uint8Array([2, 0, 0])))

  return {
    server,
    url: `${webSocketUrl(server)}/room`,
    hello: (person) => [...(address ? [signIn] : []), awareness(person, 1, presenceOf(person))],
    frame: (person, count, sentMs) =>
      awareness(person, count + 2, { ...presenceOf(person), d: [Math.round(sentMs * 100) / 100, 0.5, 2] }),
    read(bytes, see) {
      const decoder = decoding.createDecoder(bytes)
      if (address) decoding.readVarString(decoder)
      if (decoding.readVarUint(decoder) !== 1) return
      const update = decoding.createDecoder(decoding.readVarUint8Array(decoder))
      for (let left = decoding.readVarUint(update); left > 0; left--) {
        const [client] = [decoding.readVarUint(update), decoding.readVarUint(update)]
        const sentMs = JSON.parse(decoding.readVarString(update))?.d?.[0]
        if (sentMs !== undefined) see(client, sentMs)
      }
    },
  }
}

export const PEERS = {
  'y-websocket server': async () => throughAwareness(await peer('y-websocket')),
  'Hocuspocus, flushDelay 0': async () => throughAwareness(await peer('hocuspocus', '0'), 'room'),
  'Hocuspocus, flushDelay 16': async () => throughAwareness(await peer('hocuspocus', '16'), 'room'),
}

/** Its frame is an id and a whole pose. */
const RELAY_FRAME_BYTES = 48

export async function bareRelay(): Promise<Stage> {
  const server = await peer('bare-relay')
  return {
    server,
    url: webSocketUrl(server),
    hello: () => [],
    frame: (person, _count, sentMs) =>
      new Uint8Array(Float32Array.of(person, 0, sentMs, 0.5, 2, 0, 0, 0, 1, 1, 1, 1).buffer),
    read(bytes, see) {
      for (let at = 0; at < bytes.length; at += RELAY_FRAME_BYTES) see(bytes.readFloatLE(at), bytes.readFloatLE(at + 8))
    },
  }
}
