import type { Writable } from 'node:stream'
import { partsOfMessage } from '@manyhands/protocol'
import type { WebSocket } from 'ws'
import type { Transport } from '../../rooms/peer.ts'

/** The first byte of a WebSocket frame that is a whole binary message. */
const WHOLE_BINARY = 0x82
/** The most that fits in the second byte, and in the two after it. */
const [SHORT_BYTES, MEDIUM_BYTES] = [125, 0xffff]

/** A broadcast sends the same bytes to one socket after another, so the latest are kept. */
function framing(split: (message: Uint8Array) => Uint8Array[][]) {
  let latest: { message: Uint8Array; frames: Buffer } | undefined
  return (message: Uint8Array) => {
    if (latest?.message !== message) latest = { message, frames: Buffer.concat(split(message).flatMap(withHead)) }
    return latest.frames
  }
}

function withHead(pieces: Uint8Array[]) {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0)
  const head = length <= SHORT_BYTES ? [WHOLE_BINARY, length] : [WHOLE_BINARY, 126, length >> 8, length & 0xff]
  return [Buffer.from(head), ...pieces]
}

const framesWhole = framing((message) => [[message]])
const framesInParts = framing(partsOfMessage)

/**
 * ws frames a message again for each socket, and writes it in two parts. This frames it once, and writes straight to
 * the `wire` under the socket. Order is kept as long as compression is off, since ws then queues nothing of its own.
 */
export const socketTransport = (socket: WebSocket, wire: Writable, takesParts = false): Transport => ({
  get bufferedAmount() {
    return socket.bufferedAmount
  },
  send(message) {
    if (socket.readyState !== socket.OPEN) return
    if (takesParts) wire.write(framesInParts(message))
    else if (message.length > MEDIUM_BYTES) socket.send(message)
    else wire.write(framesWhole(message))
  },
  close: (code, reason) => socket.close(code, reason),
  terminate: () => socket.terminate(),
})
