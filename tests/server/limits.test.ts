import { request } from 'node:http'
import { LIMITS } from '@manyhands/protocol'
import { add, reparent, update } from '@manyhands/sdk'
import { createDocument } from '@manyhands/server/rooms/documents/epochs.ts'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openBareRoom } from '../support/bare-room.ts'
import { crateNamed, editOf, joinStock, rawClient } from '../support/clients.ts'
import { ADMIN, addBox, openStudio, record } from '../support/studio.ts'

const REST = { parent: null, position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }

/** A room with a crate in it, whose clock moves only when told. */
function openStillRoom(doc = createDocument()) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] })
  onTestFinished(() => vi.useRealTimers())
  doc.getMap('contents').set('crate', { kind: 'box' })
  doc.getMap('placements').set('crate', REST)
  return openBareRoom(doc)
}

test('a silent holder’s lock is gone within 5 s, and one who keeps still keeps it', async () => {
  const bare = openStillRoom()
  const [holder, watcher] = [await bare.join('holder'), await bare.join('watcher')]
  holder.say({ type: 'grab', grab: 1, ids: ['crate'] })

  for (let second = 0; second < 60; second++) {
    vi.advanceTimersByTime(1_000)
    holder.say({ type: 'heartbeat' })
  }
  expect(watcher.ofType('released')).toEqual([])

  vi.advanceTimersByTime(5_000)
  expect(watcher.ofType('released')).toHaveLength(1)
  expect(holder.ofType('denied')).toMatchObject([{ grab: 1, reason: { code: 'cancelled' } }])
})

test('a slow reader is sent only the latest drag frame', async () => {
  const bare = openStillRoom()
  const [holder, slow] = [await bare.join('holder'), await bare.join('slow')]
  holder.say({ type: 'grab', grab: 1, ids: ['crate'] })

  slow.bufferedAmount = 1_000_000
  for (let x = 1; x <= 100; x++) {
    holder.say({ type: 'frame', grab: 1, motion: { translation: [x, 0, 0] } })
    vi.advanceTimersByTime(16)
  }
  slow.bufferedAmount = 0
  vi.advanceTimersByTime(16)

  expect(slow.ofType('frames').flatMap(({ frames }) => frames)).toEqual([
    { lock: 1, motion: { translation: [100, 0, 0] } },
  ])
})

test('a client that stops reading is dropped, and the others carry on', async () => {
  const studio = await openStudio({ tuning: { maxUnreadBytes: 1_000_000 } })
  const [author, stuck] = [await studio.join('Author'), await rawClient(studio, ADMIN)]
  const crate = addBox(author, 'Crate')
  await stuck.sync()
  stuck.send({
    type: 'awareness',
    entries: [{ client: 1, clock: 1, json: '{"name":"Stuck","color":"#fff","selection":[]}' }],
  })
  await expect.poll(() => author.people.others).toHaveLength(1)

  stuck.socket.pause()
  // The system's own buffers take a few megabytes first.
  let sentBytes = 0
  for (; author.people.others.length > 0 && sentBytes < 100e6; sentBytes += 200_000) {
    author.run(update(crate, { properties: { filler: `${sentBytes}`.padEnd(200_000) } }))
    await author.saved()
  }

  expect(author.people.others).toEqual([])
  expect(author.status).toBe('saved')
})

test('a client that edits too fast is closed with a code that lets it come back', async () => {
  const bare = openStillRoom()
  const flooder = await bare.join('flooder')

  await bare.rooms.with('bare', (room) => room.write(editOf(1, ...crateNamed('0')).steps[0].changes, null, null))

  for (let edit = 1; edit <= LIMITS.messageBurst + 1; edit++) {
    expect(flooder.closed).toBeUndefined()
    flooder.say(editOf(edit, ['names', 'crate', `${edit}`, `${edit - 1}`]))
  }

  expect(flooder.closed).toEqual({ code: 4529, reason: expect.stringContaining('More than 2000 edits a second') })
  expect(await bare.read((scene) => scene.value('names', 'crate'))).toBe(`${LIMITS.messageBurst}`)
})

test('a fast script never meets the rate limit', async () => {
  const studio = await openStudio()
  const script = await studio.join('Script')
  const crate = addBox(script, 'Crate')
  const statuses = record(script, 'status')

  for (let x = 1; x <= 2 * LIMITS.messageBurst; x++) {
    script.run(update(crate, { position: [x, 0, 0] }))
    await undefined
  }
  await script.saved()

  expect(statuses).toEqual(['saved'])
  expect((await studio.entities()).Crate.position).toEqual([2 * LIMITS.messageBurst, 0, 0])
})

test('a full room turns the next person away, until someone leaves', async () => {
  const bare = openStillRoom()
  const people = []
  while (people.length < LIMITS.peopleInRoom) people.push(await bare.join(`${people.length}`))

  await expect(bare.join('one more')).rejects.toThrow('This scene already has 500 people in it.')
  people[0].connection.leave()
  expect((await bare.join('one more')).ofType('sync-reply')).toHaveLength(1)
})

test('entities nest 1,000 deep and no deeper, by add or by reparent, from any client', async () => {
  const studio = await openStudio()
  const room = await studio.join('Author')
  const chain = [null]
  while (chain.length <= LIMITS.depth) chain.push(addBox(room, `Level ${chain.length}`, { parent: chain.at(-1) }))
  const apart = addBox(room, 'Apart')
  await room.saved()

  const tooDeep = { ok: false, code: 'limit', message: 'Entities nest at most 1,000 deep.' }
  expect(room.run(add({ content: { kind: 'box' }, parent: chain.at(-1) }))).toEqual(tooDeep)
  expect(room.run(reparent(chain[1], apart))).toEqual(tooDeep)

  const stock = await joinStock(studio)
  stock.map('placements').set(chain[1], { ...REST, parent: apart })
  await expect.poll(() => stock.map('placements').get(chain[1]).parent).toBe(null)
  expect(Object.keys(await studio.entities())).toHaveLength(LIMITS.depth + 1)
})

test('a full scene refuses one more entity, and takes other edits', async () => {
  const full = createDocument()
  full.transact(() => {
    for (let index = 2; index < LIMITS.entities; index++) full.getMap('contents').set(`${index}`, { kind: 'group' })
  })
  const author = await openStillRoom(full).join('author')

  const boxOf = (id) => crateNamed('').map(([map, _, value]) => [map, id, value])
  author.say(editOf(1, ...boxOf('last')))
  author.say(editOf(2, ...boxOf('more')))
  author.say(editOf(3, ['names', 'last', 'Last']))

  await vi.waitFor(
    () =>
      expect(author.ofType('saved')).toMatchObject([
        { outcomes: [] },
        { outcomes: [{ conflicts: [{ id: 'more', reason: { code: 'limit' } }] }] },
        { outcomes: [] },
      ]),
    20_000,
  )
})

test('an edit too large to send is refused before it is made', async () => {
  const room = await (await openStudio()).join('Author')
  const properties = { notes: '箱'.repeat(250_000) }

  const result = room.run(Array.from({ length: 180 }, () => add({ content: { kind: 'box' }, properties })))

  expect(result).toMatchObject({ code: 'limit', message: expect.stringContaining('at most 128 MB') })
  expect([room.scene.all(), room.status]).toEqual([[], 'saved'])
})

test('a model over the limit is refused by its stated length, before it is sent', async () => {
  const studio = await openStudio()
  const headers = {
    authorization: `Bearer ${ADMIN}`,
    'content-type': 'model/gltf-binary',
    'content-length': LIMITS.modelBytes + 2 ** 21,
  }
  const upload = request(`${studio.url}/api/scenes/${studio.scene}/assets`, { method: 'POST', headers })
  onTestFinished(() => upload.destroy())

  const response = await new Promise((resolve, reject) =>
    upload.on('response', resolve).on('error', reject).flushHeaders(),
  )

  expect(response.statusCode).toBe(413)
  expect(JSON.parse((await response.toArray()).join('')).message).toContain('256 MB')
})
