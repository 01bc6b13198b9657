import { on, once } from 'node:events'
import { setTimeout as pause } from 'node:timers/promises'
import { decodeServerMessage, encodeMessage, randomId } from '@manyhands/protocol'
import { WebSocket } from 'ws'
import * as Y from 'yjs'
import type { Manyhands } from './servers.ts'

/** With y-websocket's messages. The scene is received, and not read. */
export async function joinAsStockClient({ link }: Manyhands) {
  const socket = new WebSocket(`${link.server.replace('http', 'ws')}/sync/${link.scene}?token=${link.token}`, {
    maxPayload: 0,
  })
  const messages = on(socket, 'message')
  await once(socket, 'open')
  socket.send(encodeMessage({ type: 'sync-request', stateVector: Uint8Array.of(0) }))
  for await (const [bytes] of messages) if (decodeServerMessage(bytes).type === 'sync-reply') break
  return socket
}

/** Joins, and adds boxes. Resolves once the last is in the scene's history. */
export async function addAsStockClient(server: Manyhands, { updates, each }: { updates: number; each: number }) {
  const [doc, socket] = [new Y.Doc(), await joinAsStockClient(server)]
  doc.on('update', (update) => socket.send(encodeMessage({ type: 'update', update })))

  let entity = ''
  function addBox(at: number) {
    entity = randomId()
    const position = [at / 7, 0.5, at / 3]
    doc.getMap('contents').set(entity, { kind: 'box' })
    doc.getMap('placements').set(entity, { parent: null, position, rotation: [0, 0, 0, 1], scale: [1, 1, 1] })
    doc.getMap('names').set(entity, `Crate ${at}`)
  }
  for (let sent = 0; sent < updates; sent++) {
    doc.transact(() => {
      for (let at = 0; at < each; at++) addBox(sent * each + at)
    })
  }

  const history = server.http.history(server.link.scene, () => undefined)
  while ((await history.activity({ entity })).edits.length === 0) await pause(250)
  socket.close()
}
