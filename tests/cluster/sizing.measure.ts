// `npm run test:cluster -- sizing`: the figures in docs/self-hosting.md. It reads them from the nodes' own metrics.
import { setTimeout as pause } from 'node:timers/promises'
import { add } from '@manyhands/sdk'
import { expect, onTestFinished, test } from 'vitest'
import { startCluster } from './support/cluster.ts'

/** Has a node collect its garbage before it says how much memory it uses. The second pass waits for dead buffers. */
const COLLECT =
  'const read = process.memoryUsage; process.memoryUsage = Object.assign(() => (gc(), gc(), read()), read)'
const env = { NODE_OPTIONS: `--expose-gc --import=data:text/javascript,${encodeURIComponent(COLLECT)}` }

async function usageOf({ url }) {
  const text = await (await fetch(`${url}/metrics`, { headers: { connection: 'close' } })).text()
  const read = (name) => Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)[1])
  return {
    live: read('nodejs_heap_size_used_bytes') + read('nodejs_external_memory_bytes'),
    resident: read('process_resident_memory_bytes'),
    cpu: read('process_cpu_seconds_total'),
    people: read('manyhands_people'),
  }
}

/** How much each figure of each node grew, for each of `count` things. */
async function growth(nodes, count, work) {
  const before = await Promise.all(nodes.map(usageOf))
  await work()
  return (await Promise.all(nodes.map(usageOf))).map((after, index) =>
    Object.fromEntries(Object.entries(after).map(([name, value]) => [name, (value - before[index][name]) / count])),
  )
}

const memory = ({ live, resident }) => `${Math.round(live / 1000)} kB live, ${Math.round(resident / 1000)} kB resident`

test('memory and CPU of a node', { timeout: 600_000 }, async () => {
  const cluster = await startCluster({ env })
  onTestFinished(cluster.close)
  const [owner, forwarder] = cluster.nodes
  console.log(`An idle node: ${memory(await usageOf(owner))}`)

  async function openScene(entities) {
    const { id } = await cluster.api(owner).createScene('Measured')
    const room = await cluster.join(id, 'Author', { at: owner })
    const boxes = Array.from({ length: entities }, (_, at) => add({ name: `Crate ${at}`, content: { kind: 'box' } }))
    const { ids } = room.run(boxes)
    await room.saved()
    return { id, ids, people: [room] }
  }

  const scenes = []
  const [small] = await growth([owner], 50, async () => {
    while (scenes.length < 50) scenes.push(await openScene(2))
  })
  console.log(`A room of 2 entities and 1 person: ${memory(small)}`)

  const [connection, passage] = await growth([owner, forwarder], 450, async () => {
    for (const { id, people } of scenes) {
      people.push(...(await Promise.all(Array.from({ length: 9 }, () => cluster.join(id, 'Guest', { at: forwarder })))))
    }
  })
  expect(connection.people).toBe(1)
  console.log(`A connection: ${memory(connection)}. Forwarding one: ${memory(passage)}`)

  const grabs = scenes.slice(0, 5).flatMap(({ ids, people }) => ids.map((id, at) => people[at + 1].grab([id])))
  await Promise.all(grabs.map(({ granted }) => granted))
  const [FRAMES, WATCHERS] = [600, 9]
  const asking = await growth([owner, forwarder], 1, async () => {})
  const dragging = await growth([owner, forwarder], 1, async () => {
    for (let frame = 0; frame < FRAMES; frame++) {
      for (const grab of grabs) grab.move({ translation: [frame, 0, 0] })
      await pause(1000 / 60)
    }
  })
  const [own, passed] = dragging.map(
    ({ cpu }, at) => ((cpu - asking[at].cpu) * 1e6) / (FRAMES * grabs.length * WATCHERS),
  )
  console.log(`A drag frame to one watcher: ${Math.round(own)} µs of CPU. Forwarding it: ${Math.round(passed)} µs`)
  for (const grab of grabs) grab.cancel()

  const [large] = await growth([owner], 5, async () => {
    for (let count = 0; count < 5; count++) await openScene(10_000)
  })
  console.log(`A room of 10,000 entities: ${memory(large)}`)
})
