import { decodeServerMessage, encodeMessage } from '@manyhands/protocol'
import { createDocument, openDocument } from '@manyhands/server/rooms/documents/epochs.ts'
import { compactHere } from '@manyhands/server/rooms/documents/snapshot.ts'
import { Rooms } from '@manyhands/server/rooms/rooms.ts'
import { DEFAULT_TUNING } from '@manyhands/server/rooms/settings.ts'
import * as Y from 'yjs'

/** The real rooms with no sockets and no disk, for tests that must control the clock or send a great deal. */
export function openBareRoom(doc = createDocument(), compact = compactHere, turnMs = Infinity) {
  let stored = { snapshot: Y.encodeStateAsUpdate(doc), through: 0, batches: [] }
  const updates = () => stored.batches.flat()
  const errors = []
  const rooms = new Rooms({
    store: {
      load: async () => ({
        ...stored,
        updates: updates(),
        lastEdit: 0,
        receipts: [],
        lastBatch: stored.through + stored.batches.length,
      }),
      append: async (_scene, _batch, batch) => void stored.batches.push(batch),
      editsOf: () => [],
      replace: async (_scene, snapshot, through) => {
        stored = { snapshot, through, batches: stored.batches.slice(through - stored.through) }
      },
    },
    compact: async (updates, purpose) => compact(updates, purpose),
    // So that what a test says is handled at once, however slow the machine.
    tuning: { ...DEFAULT_TUNING, turnMs },
    log: { info() {}, warn() {}, error: ({ err }) => errors.push(err) },
  })

  return {
    rooms,
    /** What the server logged as its own faults. */
    errors,
    stored: () => stored,
    load: () => openDocument([stored.snapshot, ...updates()]),
    read: (look) => rooms.with('bare', (room) => room.read(look)),

    /** Someone who has greeted and asked for the scene. */
    async join(person) {
      const peer = {
        received: [],
        closed: undefined,
        bufferedAmount: 0,
        send: (bytes) => peer.received.push(decodeServerMessage(bytes)),
        close: (code, reason) => Object.assign(peer, { closed: { code, reason } }),
        terminate: () => peer.close(1006, ''),
        ofType: (wanted) => peer.received.filter(({ type }) => type === wanted),
        say: (message) => peer.connection.receive(encodeMessage(message)),
      }
      const identity = { role: 'editor', person, welcome: { name: 'Bare', person } }
      peer.connection = await rooms.with('bare', (room) => room.join(peer, identity))
      peer.say({ type: 'sync-request', stateVector: new Uint8Array([0]) })
      return peer
    },
  }
}
