// Edits that another thread merges, and messages that travel in parts.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { LIMITS } from '@manyhands/protocol'
import { add, update } from '@manyhands/sdk'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addBox, openStudio, record } from '../support/studio.ts'

const boxes = (count, rest = {}) =>
  Array.from({ length: count }, (_, at) => add({ name: `Box ${at}`, content: { kind: 'box' }, ...rest }))
const LONG = { properties: { text: 'x'.repeat(250_000) } }

test('large pastes, and small edits made meanwhile, reach everyone whole and in order', async () => {
  const studio = await openStudio()
  const [author, colleague] = [await studio.join('Author'), await studio.join('Colleague')]
  const viewer = await studio.join('Viewer', { role: 'viewer' })
  const crate = addBox(colleague, 'Crate')
  await colleague.saved()
  const counts = new Set()
  for (const room of [colleague, viewer]) room.on('change', () => counts.add(room.scene.count('contents')))
  const refusals = [record(author, 'refused'), record(colleague, 'refused')]

  for (const name of ['First', 'Second']) {
    const { ids } = author.run(boxes(3_000))
    await Promise.resolve()
    author.run(update(ids[0], { name }))
    for (let x = 0; author.status !== 'saved'; x++) {
      colleague.run(update(crate, { position: [x, 0, 0] }))
      await colleague.saved()
    }
  }

  const { entities } = (await studio.request('GET', `/api/scenes/${studio.scene}`)).body
  expect(entities.filter(({ name }) => !name.startsWith('Box')).map(({ name }) => name)).toEqual([
    'Crate',
    'First',
    'Second',
  ])
  for (const room of [author, colleague, viewer])
    await expect.poll(() => JSON.stringify(room.scene.all())).toBe(JSON.stringify(entities))
  expect([...counts].filter((count) => count % 3_000 !== 1)).toEqual([])
  expect(refusals).toEqual([[], []])
  await studio.restart()
  expect((await studio.request('GET', `/api/scenes/${studio.scene}`)).body.entities).toEqual(entities)
})

test('a large edit heeds locks, and is taken though its script closes at once', async () => {
  const studio = await openStudio()
  const [author, holder] = [await studio.join('Author'), await studio.join('Holder')]
  const { ids } = author.run(boxes(1_000))
  await author.saved()
  await expect.poll(() => holder.scene.get(ids[0])).toBeDefined()
  author.disconnect()
  author.run(ids.map((id) => update(id, { position: [5, 0, 0] })))
  await holder.grab([ids[0]]).granted
  const refusals = record(author, 'refused')

  await author.reconnect()
  await expect.poll(() => refusals).toMatchObject([{ code: 'locked', ids: [ids[0]] }])
  author.run(boxes(1_000))
  author.close()

  await expect.poll(() => holder.scene.all().length).toBe(2_000)
  expect([ids[0], ids[1]].map((id) => holder.scene.get(id).position[0])).toEqual([0, 5])
})

test('offline work of more than one message may hold goes in parts, and never floods the server', {
  timeout: 180_000,
}, async () => {
  const studio = await openStudio()
  const author = await studio.join('Author')
  author.disconnect()
  const steps = Math.ceil(LIMITS.messageBytes / 5_000_000) + 1
  for (let step = 0; step < steps; step++) expect(author.run(boxes(20, LONG)).ok).toBe(true)

  await author.reconnect()
  await author.saved()

  expect(
    await studio.server.parts.rooms.with(studio.scene, (room) => room.read((scene) => scene.count('properties'))),
  ).toBe(20 * steps)
  expect(studio.logs.filter((line) => line.includes('Closing a connection'))).toEqual([])
})

/** Passes on what the server sends only as `letThrough` allows, once it is throttled. */
async function slowLink(studio) {
  const link = { url: '', sockets: 0, waiting: Buffer.alloc(0), isThrottled: false, letThrough: (_bytes) => {} }
  const proxy = createServer((client) => {
    const server = connect(studio.server.address.port, '127.0.0.1')
    for (const socket of [client, server])
      socket.on('error', () => {}).on('close', () => [client.destroy(), server.destroy()])
    client.pipe(server)
    client.once('data', (head) => {
      if (!String(head).startsWith('GET /sync/')) return void server.pipe(client)
      link.sockets++
      link.letThrough = (bytes) => {
        client.write(link.waiting.subarray(0, bytes))
        link.waiting = link.waiting.subarray(bytes)
      }
      server.on('data', (bytes) => {
        link.waiting = Buffer.concat([link.waiting, bytes])
        if (!link.isThrottled) link.letThrough(link.waiting.length)
      })
    })
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  return Object.assign(link, { url: `http://127.0.0.1:${proxy.address().port}` })
}

test('a reader at 32 kB/s catches up with an edit of 1.5 MB, on the one connection', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const studio = await openStudio()
  const link = await slowLink(studio)
  const [author, reader] = [await studio.join('Author'), await studio.join('Reader', { server: link.url })]
  const statuses = record(reader, 'status')
  link.isThrottled = true
  author.run(boxes(6, LONG))
  await author.saved()
  await expect.poll(() => link.waiting.length).toBeGreaterThan(1_500_000)

  for (let seconds = 0; seconds < 50; seconds++) {
    link.letThrough(32_000)
    // A round trip, in which those bytes arrive and are answered.
    await studio.request('GET', '/healthz')
    vi.advanceTimersByTime(1_000)
  }

  await expect.poll(() => reader.scene.all()).toHaveLength(6)
  expect({ sockets: link.sockets, statuses, people: studio.server.parts.rooms.people }).toEqual({
    sockets: 1,
    statuses: [],
    people: 2,
  })
})
