// What an apply costs beside the same changes written one by one, and what a drag in a prefab sends.
import { setTimeout as pause } from 'node:timers/promises'
import type { Command, Room, Vec3 } from '@manyhands/sdk'
import { openRoom } from '@manyhands/sdk/internal'
import { WebSocket } from 'ws'
import { builtSdk } from './support/built.ts'
import { atMost, counted, medians, type Suite } from './support/report.ts'
import { type Manyhands, startManyhands, using } from './support/servers.ts'

const { add, applyToPrefab, array, connect, makePrefab, placePrefab, update } = builtSdk

const PARTS = 10
const FRAMES = 20
/** The first byte of a message of drag frames. */
const FRAMES_TYPE = 101
/** The server checks instances once more just after an edit, and that belongs to the edit's cost. */
const AFTERMATH_MS = 400

function run(room: Room, commands: Command | Command[]) {
  const result = room.run(commands)
  if (!result.ok) throw new Error(result.message)
  return result
}

/** Some groups of ten boxes, which are instances of one prefab or are not. Gives the boxes of each. */
async function build(room: Room, count: number, kind: 'instances' | 'plain') {
  const [root = ''] = run(room, add({ name: 'Torch', content: { kind: 'group' } })).ids
  run(
    room,
    Array.from({ length: PARTS }, () => add({ content: { kind: 'box' }, parent: root })),
  )
  const prefab = kind === 'instances' ? run(room, makePrefab(root)).prefab : undefined
  const placed = Array.from({ length: count - 1 }, (_, at) => placePrefab(prefab ?? '', { position: [at, 0, 0] }))
  const copies =
    count === 1 ? [] : run(room, prefab ? placed : array(root, { counts: [count, 1, 1], step: [1, 0, 0] })).ids
  await room.saved()
  const boxes = new Map<string | null, string[]>([root, ...copies].map((id) => [id, []]))
  for (const { id, parent } of room.scene.all()) boxes.get(parent)?.push(id)
  return { root, boxes: [...boxes.values()] }
}

/** The author's and the server's together, from the command until it is saved. */
async function cpuMsOf(server: Manyhands, room: Room, commands: Command[]) {
  const own = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000
  globalThis.gc?.()
  const before = (await server.usage('collect')).cpuMs + own()
  run(room, commands)
  await room.saved()
  await pause(AFTERMATH_MS)
  return (await server.usage()).cpuMs + own() - before
}

async function measureEdits(server: Manyhands, instances: number, others: number, rounds: number) {
  const room = await connect(server.link)
  const [prefab, plain] = [await build(room, instances, 'instances'), await build(room, instances, 'plain')]
  run(
    room,
    Array.from({ length: others }, () => add({ content: { kind: 'box' } })),
  )
  await room.saved()
  await server.untilIdle()

  let height = 0
  const raise = (boxes: string[][], parts: number) => {
    const position: Vec3 = [0, ++height, 0]
    return boxes.flatMap((ids) => ids.slice(0, parts).map((id) => update(id, { position })))
  }
  const apply = (parts: number) =>
    cpuMsOf(server, room, [...raise(prefab.boxes.slice(0, 1), parts), applyToPrefab(prefab.root)])
  const costs = await medians(rounds, async () => ({
    applyOne: await apply(1),
    plainOne: await cpuMsOf(server, room, raise(plain.boxes, 1)),
    applyAll: await apply(PARTS),
    plainAll: await cpuMsOf(server, room, raise(plain.boxes, PARTS)),
  }))
  room.close()
  return costs
}

/** Of the largest message that a watcher gets for a frame. */
async function frameBytes(server: Manyhands, instances: number) {
  let largest = 0
  let isCounting = false
  class Counting extends WebSocket {
    override emit(event: string | symbol, ...details: unknown[]) {
      const bytes = event === 'message' ? new Uint8Array(details[0] as ArrayBuffer) : undefined
      if (isCounting && bytes?.[0] === FRAMES_TYPE) largest = Math.max(largest, bytes.length)
      return super.emit(event, ...details)
    }
  }
  const room = await connect(server.link)
  const { root, boxes } = await build(room, instances, 'instances')
  const watcher = await openRoom({ ...server.link, WebSocket: Counting as never })
  room.openPrefab(root)
  const grab = room.grab([boxes[0]?.[0] ?? ''])
  await grab.granted
  isCounting = true
  for (let frame = 1; frame <= FRAMES; frame++) {
    grab.move({ translation: [0, frame, 0] })
    while (watcher.shown(boxes.at(-1)?.[0] ?? '')?.position[1] !== frame) await pause(5)
  }
  for (const each of [room, watcher]) each.close()
  return largest
}

export const prefabs: Suite = async function* (size) {
  const [instances, others, rounds] = size([1_000, 40_000, 3], [10, 50, 1])
  const small = await using(startManyhands(), (server) => measureEdits(server, instances, 0, rounds))
  const to = `to ${counted(instances)} instances of ${PARTS} parts`
  yield atMost(2, `Applying one part’s move ${to}, in CPU time`, 'ms', small.applyOne, {
    'a plain edit': small.plainOne,
  })
  yield atMost(2, `Applying every part’s move ${to}`, 'ms', small.applyAll, { 'a plain edit': small.plainAll })
  const large = await using(startManyhands(), (server) => measureEdits(server, instances, others, rounds))
  const beside = `beside ${counted(others)} more entities`
  yield atMost(1.5, `Applying one part’s move, ${beside}`, 'ms', large.applyOne, { 'without them': small.applyOne })
  yield atMost(1.5, `Applying every part’s move, ${beside}`, 'ms', large.applyAll, { 'without them': small.applyAll })

  const [one, many] = [
    await using(startManyhands(), (server) => frameBytes(server, 1)),
    await using(startManyhands(), (server) => frameBytes(server, instances)),
  ]
  yield atMost(1, `A frame of a drag in a prefab with ${counted(instances)} instances`, 'bytes', many, {
    'with one': one,
  })
}
