// Two people who drag without a pause, on a thread that the heavy work of the benchmark does not share.
import { parentPort, workerData } from 'node:worker_threads'
import { decodeServerMessage, encodeGreeting, encodeMessage, WIRE_VERSION } from '@manyhands/protocol'
import { WebSocket } from 'ws'

const FRAME_MS = 1000 / 120

const { server, scene, token, ids } = workerData as { server: string; scene: string; token: string; ids: string[] }
let longestMs = 0

for (const id of ids) {
  const socket = new WebSocket(
    `${server.replace('http', 'ws')}/sync/${scene}`,
    encodeGreeting({ version: WIRE_VERSION, token }),
  )
  socket.on('open', () => {
    socket.send(encodeMessage({ type: 'sync-request', stateVector: Uint8Array.of(0) }))
    socket.send(encodeMessage({ type: 'grab', grab: 1, ids: [id] }))
    // A frame's x carries the time that it was sent.
    const frame = () => encodeMessage({ type: 'frame', grab: 1, motion: { translation: [performance.now(), 0, 0] } })
    setInterval(() => socket.send(frame()), FRAME_MS)
  })
  socket.on('message', (bytes: Buffer) => {
    const message = decodeServerMessage(bytes)
    if (message.type === 'denied') throw new Error(message.reason.message)
    if (message.type === 'granted' && id === ids.at(-1)) parentPort?.postMessage('dragging')
    for (const { motion } of message.type === 'frames' ? message.frames : []) {
      longestMs = Math.max(longestMs, performance.now() - (motion.translation?.[0] ?? 0))
    }
  })
}

parentPort?.on('message', () => {
  parentPort?.postMessage(longestMs || Number.NaN)
  longestMs = 0
})
