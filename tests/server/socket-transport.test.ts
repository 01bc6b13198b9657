import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { PassThrough } from 'node:stream'
import { socketTransport } from '@manyhands/server/features/sync/socket-transport.ts'
import { unmaskOnArrival } from '@manyhands/server/features/sync/unmask.ts'
import { expect, onTestFinished, test } from 'vitest'
import { Receiver, Sender, WebSocket, WebSocketServer } from 'ws'

test('messages of every size arrive whole and in order, and none follows the close', async () => {
  const messages = [0, 1, 125, 126, 65_535, 65_536, 2, 300_000, 127].map((length) => Buffer.alloc(length, length))
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  onTestFinished(() => server.close())
  server.on('connection', (socket, request) => {
    const transport = socketTransport(socket, request.socket)
    for (const message of messages) for (const same of [message, message]) transport.send(same)
    transport.close(4000, 'Done.')
    transport.send(Buffer.of(1))
  })
  await once(server, 'listening')

  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`)
  const received: string[] = []
  client.on('message', (bytes: Buffer) => received.push(bytes.toString('hex')))
  const [code] = await once(client, 'close')
  expect(code).toBe(4000)
  expect(received).toEqual(messages.flatMap((message) => Array(2).fill(message.toString('hex'))))
})

test.each([1, 3, 5, 65_536])('frames that are unmasked in chunks of %i bytes read the same', (chunkBytes) => {
  const messages = [0, 1, 125, 126, 0, 65_535, 65_536, 2, 127].map((length) => randomBytes(length))
  const options = { fin: true, opcode: 2, mask: true, readOnly: true }
  const sent = Buffer.concat(messages.flatMap((message) => Sender.frame(message, options)))
  const [wire, receiver, received] = [new PassThrough(), new Receiver({ isServer: true }), []]
  receiver.on('message', (bytes) => received.push(bytes.toString('hex')))
  wire.on('data', (chunk) => receiver.write(chunk))
  unmaskOnArrival(wire)

  for (let at = 0; at < sent.length; at += chunkBytes) wire.emit('data', sent.subarray(at, at + chunkBytes))

  expect(received).toEqual(messages.map((message) => message.toString('hex')))
  expect(sent.includes(messages[6])).toBe(true)
})
