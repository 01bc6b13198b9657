// Work that must not be done in one turn of the rooms' thread, however it arrives. The benchmark `stalls` times it.
import { encodeMessage, TITLE_KEY } from '@manyhands/protocol'
import { add, applyToPrefab, makePrefab, placeModel, placePrefab, remove, replaceModel, update } from '@manyhands/sdk'
import { EditsElsewhere } from '@manyhands/server/rooms/edits-elsewhere.ts'
import { SceneJobs } from '@manyhands/server/rooms/scene-jobs.ts'
import { expect, onTestFinished, test, vi } from 'vitest'
import * as Y from 'yjs'
import { openBareRoom } from '../support/bare-room.ts'
import { joinStock, rawClient, updateOf } from '../support/clients.ts'
import { crateGlb } from '../support/glb.ts'
import { named, openPair } from '../support/pair.ts'
import { addBox, openStudio } from '../support/studio.ts'

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))

function spyOn(object, method) {
  const spy = vi.spyOn(object, method)
  onTestFinished(() => spy.mockRestore())
  return spy
}
const watchJobs = () => spyOn(EditsElsewhere.prototype, 'take')
const countOn = ({ server, scene }, map) => server.parts.rooms.with(scene, (room) => room.read((now) => now.count(map)))

test('a stock client’s large update is judged by a job, by the same rules as a small one', async () => {
  const studio = await openStudio()
  const [holder, viewer] = [await studio.join('Holder'), await studio.join('Viewer', { role: 'viewer' })]
  const [held, free] = [addBox(holder, 'Held'), addBox(holder, 'Free')]
  await holder.saved()
  await holder.grab([held]).granted
  const stock = await joinStock(studio)
  const jobs = watchJobs()

  stock.doc.transact(() => {
    for (let at = 0; at < 1_500; at++) stock.add(`box${at}`)
    for (const id of [held, free]) stock.move(id, [5, 0, 0])
    stock.map('hidden').set(free, 'a secret')
    stock.map('title').set(TITLE_KEY, 'Renamed')
  })
  stock.map('names').set('box0', 'After')

  for (const room of [holder, viewer]) await expect.poll(() => room.scene.get('box0')?.name).toBe('After')
  await expect.poll(() => stock.map('hidden').has(free)).toBe(false)
  expect([held, free].map((id) => stock.map('placements').get(id).position[0])).toEqual([0, 5])
  expect(jobs).toHaveBeenCalledTimes(1)
  const { body: snapshot } = await studio.request('GET', `/api/scenes/${studio.scene}/snapshot`)
  expect(snapshot.includes('a secret')).toBe(false)

  // A few bytes, which would remove every name.
  stock.map('names').clear()
  stock.doc.transact(() => {
    for (const map of ['contents', 'placements']) stock.map(map).clear()
  })
  await expect.poll(() => ['names', 'placements'].map((map) => stock.map(map).size)).toEqual([1_502, 1_502])
  expect(jobs).toHaveBeenCalledTimes(2)
  expect(stock.closes).toEqual([])
  await studio.restart()
  const { body } = await studio.request('GET', `/api/scenes/${studio.scene}`)
  expect([body.name, body.entities.length]).toEqual(['Renamed', 1_502])
})

test('a large update waits for the one that it builds on, and a bad one closes only its socket', async () => {
  const studio = await openStudio({ tuning: { largeEditBytes: 1_000 } })
  const client = await rawClient(studio, (await studio.link('editor')).token)
  const doc = await client.sync()
  const name = (from, count) =>
    updateOf(doc, () => times(count, (at) => doc.getMap('names').set(`box${from + at}`, 'A name')))
  const [first, large, last] = [name(0, 1), name(1, 100), name(101, 1)]

  for (const update of [large, last, first]) client.send({ type: 'update', update })
  await expect.poll(() => countOn(studio, 'names')).toBe(102)

  client.send({ type: 'update', update: name(200, 100).subarray(0, -20) })
  expect(await client.closed).toMatchObject({ code: 4400, reason: expect.stringContaining('Bad update') })
  expect(await countOn(studio, 'names')).toBe(102)
})

test.each(['in order', 'with the first one last'])(
  'others get turns amid thousands of small updates %s',
  async (order) => {
    const bare = openBareRoom(undefined, undefined, 1)
    onTestFinished(() => bare.rooms.close())
    const [sender, doc] = [await bare.join('sender'), new Y.Doc()]
    const updates = times(4_000, (at) => updateOf(doc, () => doc.getMap('names').set(`box${at}`, 'A name')))
    if (order !== 'in order') updates.push(updates.shift())
    const { scene } = await bare.rooms.inMemory('bare')

    for (const update of updates) sender.connection.receive(encodeMessage({ type: 'update', update }))
    const counts = new Set()
    while (!counts.has(4_000) && !sender.closed) {
      await new Promise(setImmediate)
      counts.add(scene.count('names'))
    }

    expect(sender.closed).toBeUndefined()
    expect([...counts].filter((count) => count > 0 && count < 4_000).length).toBeGreaterThan(1)
  },
)

test('deleting a large group is a job, and a conflict with a large edit still names its author', async () => {
  const { a, b, as, reunite, refused } = await openPair()
  const ids = await as(b, [
    named('group', 'district'),
    ...times(2_500, () => add({ content: { kind: 'box' }, parent: 'district' })),
  ])
  a.disconnect()
  a.run(update(ids[1], { position: [1, 0, 0] }))
  await as(
    b,
    ids.map((id) => update(id, { position: [Math.random(), 0, 0] })),
  )
  await reunite()
  expect(refused).toMatchObject([{ message: expect.stringMatching(/^B \(guest\) has /) }])
  const jobs = watchJobs()

  await as(a, update('district', { position: [1, 0, 0] }))
  expect(jobs).not.toHaveBeenCalled()
  await as(a, remove('district'))

  expect(jobs).toHaveBeenCalledTimes(1)
  expect(b.scene.all()).toEqual([])
})

test('a job brings a placement of very many parts up to date, and leaves one that is current alone', async () => {
  const { studio, a, b, as, reunite, settle } = await openPair()
  const fileWith = (last) => {
    const nodes = [
      ...times(1_100, (at) => ({ name: `Part ${at}` })),
      { name: last, mesh: last === 'Old' ? 0 : undefined, translation: [last.length, 0, 0] },
    ]
    return crateGlb({ nodes, scenes: [{ nodes: [...nodes.keys()] }] })
  }
  const [old, next] = await Promise.all(['Old', 'Newer'].map((name) => a.models.upload('Town.glb', fileWith(name))))
  await as(a, placeModel(old, { id: 'town' }))
  const upkeep = spyOn(SceneJobs.prototype, 'upkeep')
  a.disconnect()
  a.run(placeModel(old, { id: 'late' }))
  await as(b, replaceModel(old, next))
  a.reconnect()

  const count = (name) => b.scene.all().filter((entity) => entity.name === name).length
  await expect.poll(() => b.scene.get('late') && ['Old', 'Newer'].map(count)).toEqual([0, 2])
  expect(upkeep).toHaveBeenCalled()
  await reunite()

  const [part] = b.scene.childrenOf('late')
  await as(b, remove(part))
  upkeep.mockClear()
  b.undo()
  await settle()
  await expect.poll(() => upkeep.mock.settledResults).toMatchObject([{ type: 'fulfilled' }])
  expect((await b.review.activity()).edits[0].author).toMatchObject({ name: 'B' })
  expect(studio.logs.filter((line) => line.includes('"level":40'))).toEqual([])
})

test('a job makes an instance of very many members follow, once it is let go', async () => {
  const { a, b, as, settle } = await openPair()
  const stones = times(600, (at) => named('box', `stone${at}`, { parent: 'wall' }))
  await as(a, [named('group', 'wall'), ...stones])
  const { prefab } = a.run(makePrefab('wall'))
  await settle()
  await as(b, placePrefab(prefab, { id: 'other' }))
  const upkeep = spyOn(SceneJobs.prototype, 'upkeep')
  const grab = b.grab(['other'])
  await grab.granted
  const [stone] = b.scene.childrenOf('other')

  await as(a, [update('stone0', { position: [0, 2, 0] }), applyToPrefab('wall')])
  await expect.poll(() => upkeep.mock.settledResults.map(({ value }) => value?.held)).toContainEqual(['other'])
  expect(b.scene.get(stone).position).toEqual([0, 0, 0])
  grab.cancel()

  await expect.poll(() => b.scene.get(stone).position).toEqual([0, 2, 0])
})
