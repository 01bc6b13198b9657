// Clients that are not ours.
import { decodeServerMessage, encodeGreeting, encodeMessage, MessageJoiner, WIRE_VERSION } from '@manyhands/protocol'
import { expect, onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { WebsocketProvider } from 'y-websocket'
import * as Y from 'yjs'

const syncUrl = ({ url }) => `${url.replace('http', 'ws')}/sync`

/** y-websocket as it comes, which knows nothing of locks. */
export function stockClient(studio, token, doc = new Y.Doc()) {
  const provider = new WebsocketProvider(syncUrl(studio), studio.scene, doc, {
    params: { token },
    disableBc: true,
    WebSocketPolyfill: WebSocket,
  })
  const closes = []
  provider.on('connection-close', (event) => event && closes.push({ code: event.code, reason: event.reason }))
  onTestFinished(() => {
    provider.destroy()
    provider.awareness.destroy()
  })
  const map = (name) => doc.getMap(name)

  return {
    doc,
    provider,
    closes,
    map,
    synced: () => expect.poll(() => provider.synced).toBe(true),
    move: (id, position) => map('placements').set(id, { ...map('placements').get(id), position }),
    add: (id, name = id) =>
      doc.transact(() => {
        map('contents').set(id, { kind: 'box' })
        map('placements').set(id, { parent: null, position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] })
        map('names').set(id, name)
      }),
  }
}

export async function joinStock(studio, role = 'editor') {
  const client = stockClient(studio, (await studio.link(role)).token)
  await client.synced()
  return client
}

/** A bare socket that greets as ours does, and then says just what it is told to. */
export async function rawClient(studio, token, { version = WIRE_VERSION, person = undefined, ...options } = {}) {
  const socket = new WebSocket(
    `${syncUrl(studio)}/${studio.scene}`,
    encodeGreeting({ version, token, person }),
    options,
  )
  const received = []
  const closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  )
  const joiner = new MessageJoiner()
  socket.on('message', (part) => {
    const bytes = joiner.add(part)
    if (!bytes) return
    const message = decodeServerMessage(bytes)
    // The server's pulses come by the clock.
    if (message.entries?.length !== 0) received.push(message)
  })
  onTestFinished(() => socket.terminate())
  await new Promise((resolve, reject) => socket.on('open', resolve).on('error', reject))

  const client = {
    socket,
    received,
    closed,
    send: (message) => socket.send(encodeMessage(message)),
    /** The first message of a type, once it has come. */
    async first(type) {
      await expect.poll(() => received.map((message) => message.type)).toContain(type)
      return received.find((message) => message.type === type)
    },
    /** The latest that it has heard of a document's client: null if that has left, and undefined if nothing. */
    presenceOf({ clientID }) {
      const entry = received.flatMap(({ entries = [] }) => entries).findLast(({ client }) => client === clientID)
      return entry && JSON.parse(entry.json)
    },
    async sync() {
      client.send({ type: 'sync-request', stateVector: Y.encodeStateVector(new Y.Doc()) })
      const doc = new Y.Doc()
      Y.applyUpdate(doc, (await client.first('sync-reply')).update)
      return doc
    },
  }
  return client
}

/** The update that some writes to a document make. */
export function updateOf(doc, write) {
  let captured = new Uint8Array()
  doc.once('update', (update) => {
    captured = update
  })
  doc.transact(() => write(doc))
  return captured
}

/** The message in which our client sends one step. Each change is `[map, id, after, before]`. */
export const editOf = (number, ...changes) => ({
  type: 'edit',
  writer: 'raw',
  first: number,
  settled: 0,
  steps: [{ changes: changes.map(([map, id, after, before]) => ({ map, id, before, after })), seen: {} }],
})

/** For `editOf`: the changes that add a box with the id `crate`. */
export const crateNamed = (name) => [
  ['contents', 'crate', { kind: 'box' }],
  ['placements', 'crate', { parent: null, position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }],
  ['names', 'crate', name],
]
