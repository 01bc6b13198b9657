import { once } from 'node:events'
import type { Socket } from 'node:net'
import { setTimeout as pause } from 'node:timers/promises'
import WebSocket from 'ws'
import { percentile } from '../support/report.ts'
import type { Stage } from './contenders.ts'

export const FRAMES_PER_SECOND = 60
const FRAME_MS = 1000 / FRAMES_PER_SECOND

export interface Crowd {
  /** One more watches, and is measured. */
  people: number
  dragging: number
  warmUpMs: number
  measureMs: number
}

/** A zero mask spares the generator from masking, and changes nothing for the server. */
const keepZero = (mask: Buffer) => void mask.fill(0)

async function join(stage: Stage, person: number) {
  const socket = new WebSocket(stage.url, stage.protocols, { generateMask: keepZero })
  const [[{ socket: wire }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'open')])
  // A server that is overwhelmed may drop someone. That shows in the frames delivered.
  socket.on('error', () => {})
  for (const message of stage.hello(person)) socket.send(message)
  return { socket, wire: wire as Socket }
}

/** Has a crowd drag at 60 Hz for a while, and measures what that costs and what a watcher sees. */
export async function runCrowd(stage: Stage, { people, dragging, warmUpMs, measureMs }: Crowd) {
  const crowd = []
  for (let person = 0; person < people; person++) crowd.push(await join(stage, person))
  // Their bytes are read and counted but not parsed, or the generator would be the bottleneck.
  for (const { wire } of crowd) wire.removeAllListeners('data').resume()
  const watcher = await join(stage, people)
  const everyone = [...crowd, watcher]

  const startMs = performance.now()
  const clock = () => performance.now() - startMs
  const shown = new Map<number, number>()
  let [delays, ages]: [number[], number[]] = [[], []]
  watcher.socket.on('message', (bytes: Buffer) =>
    stage.read(bytes, (dragger, sentMs) => {
      shown.set(dragger, sentMs)
      delays.push(clock() - sentMs)
    }),
  )

  // Each dragger has a phase of its own within the frame. A turn that is missed is skipped, as a browser would.
  const draggers = crowd.slice(0, dragging).map(({ socket }, person) => ({ socket, person, sent: 0 }))
  // Not on arriving: a large crowd takes longer to join than a silent holder keeps a lock.
  if (stage.grab) for (const { socket, person } of draggers) socket.send(stage.grab(person))
  let displayed = 0
  const timer = setInterval(() => {
    for (const dragger of draggers) {
      const due = Math.floor(clock() / FRAME_MS - dragger.person / dragging)
      if (due > dragger.sent) dragger.socket.send(stage.frame(dragger.person, due, clock()))
      dragger.sent = due
    }
    for (; displayed < clock() / FRAME_MS; displayed++) for (const sentMs of shown.values()) ages.push(clock() - sentMs)
  }, 1)

  const meters = async () => ({
    serverMs: await stage.server.cpuMs(),
    ownMs: Object.values(process.cpuUsage()).reduce((sum, micros) => sum + micros / 1000, 0),
    bytes: everyone.reduce((sum, { wire }) => sum + wire.bytesRead, 0),
    atMs: clock(),
  })
  await pause(warmUpMs)
  const before = await meters()
  ;[delays, ages] = [[], []]
  await pause(measureMs)
  const after = await meters()
  clearInterval(timer)
  for (const { socket } of everyone) socket.terminate()

  const perSecond = (figure: keyof typeof before) =>
    (1000 * (after[figure] - before[figure])) / (after.atMs - before.atMs)
  return {
    delayP50Ms: percentile(delays, 0.5),
    ageP99Ms: shown.size === dragging ? percentile(ages, 0.99) : Number.POSITIVE_INFINITY,
    framesPerSecond: (1000 * delays.length) / dragging / (after.atMs - before.atMs),
    serverCpuMsPerS: perSecond('serverMs'),
    generatorCpuMsPerS: perSecond('ownMs'),
    megabytesPerS: perSecond('bytes') / 1e6,
  }
}
