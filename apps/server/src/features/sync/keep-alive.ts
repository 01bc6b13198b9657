import { encodeMessage, PULSE_MS } from '@manyhands/protocol'
import type { WebSocket } from 'ws'

const INTERVAL_MS = 10_000
const MISSES_ALLOWED = 2

/** A page is not told of pings, and y-websocket takes 30 s without a message for a dead connection. */
const NOTHING_NEW = encodeMessage({ type: 'awareness', entries: [] })

/** Ends a socket whose other side has vanished. */
export function keepAlive(socket: WebSocket, bytesRead: () => number) {
  let misses = 0
  let last = { read: 0, unsent: 0 }
  const timer = setInterval(() => {
    // On a slow link a pong may be stuck behind a large message, so any progress either way is a sign of life.
    const alive = bytesRead() > last.read || socket.bufferedAmount < last.unsent
    misses = alive ? 0 : misses + 1
    if (misses > MISSES_ALLOWED) return socket.terminate()
    socket.ping()
    last = { read: bytesRead(), unsent: socket.bufferedAmount }
  }, INTERVAL_MS)
  socket.on('close', () => clearInterval(timer))
}

/** Lets a client tell a silent network, or a node that has stopped, from a room that is quiet. */
export function pulse(socket: WebSocket) {
  const timer = setInterval(() => socket.bufferedAmount === 0 && socket.send(NOTHING_NEW), PULSE_MS)
  socket.on('close', () => clearInterval(timer))
}
