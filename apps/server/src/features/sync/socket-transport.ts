import type { Writable } from 'node:stream'
import type { WebSocket } from 'ws'
import type { Transport } from '../../rooms/peer.ts'

/** The first byte of a WebSocket frame that is a whole binary message. */
const WHOLE_BINARY = 0x82
/** The most that fits in the second byte, and in the two after it. */
const [SHORT_BYTES, MEDIUM_BYTES] = [125, 0xffff]

/** A broadcast sends the same bytes to one socket after another. */
let latest: { message: Uint8Array; frame: Buffer } | undefined

function frameOf(message: Uint8Array): Buffer {
  if (latest?.message === message) return latest.frame
  const { length } = message
  const head = length <= SHORT_BYTES ? [WHOLE_BINARY, length] : [WHOLE_BINARY, 126, length >> 8, length & 0xff]
  latest = { message, frame: Buffer.concat([Buffer.from(head), message]) }
  return latest.frame
}

/**
 * ws frames a message again for each socket, and writes it in two parts. This frames it once, and writes straight to
 * the `wire` under the socket. Order is kept as long as compression is off, since ws then queues nothing of its own.
 */
export const socketTransport = (socket: WebSocket, wire: Writable): Transport => ({
  get bufferedAmount() {
    return socket.bufferedAmount
  },
  send(message) {
    if (socket.readyState !== socket.OPEN) return
    if (message.length > MEDIUM_BYTES) socket.send(message)
    else wire.write(frameOf(message))
  },
  close: (code, reason) => socket.close(code, reason),
  terminate: () => socket.terminate(),
})
