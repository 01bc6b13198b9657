import { remove, update } from '@manyhands/sdk'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openBareRoom } from '../support/bare-room.ts'
import { joinStock, rawClient, stockClient } from '../support/clients.ts'
import { fillDisk, stall } from '../support/faults.ts'
import { ADMIN, addBox, openStudio, record } from '../support/studio.ts'

const rows = (studio, table) =>
  studio.server.parts.db.selectFrom(table).selectAll().where('scene_id', '=', studio.scene).execute()

test('nothing shows an edit before it is on disk: no relay, acknowledgement, sync reply or HTTP read', async () => {
  const studio = await openStudio()
  const [author, watcher] = [await studio.join('Author'), await studio.join('Watcher')]
  const late = await rawClient(studio, ADMIN)
  const write = stall(studio.server.parts.store, 'append')

  const crate = addBox(author, 'Crate')
  await expect.poll(() => write.calls).toBe(1)
  const [synced, read] = [late.sync(), studio.entities()]
  let answers = 0
  for (const answer of [synced, read, author.saved()]) answer.then(() => answers++)
  // Presence does not wait for the disk, so anything sent ahead of it would have come by now.
  author.people.update({ name: 'Waiting' })
  await expect.poll(() => watcher.people.others[0].name).toBe('Waiting')
  await studio.request('GET', '/healthz')
  expect([watcher.scene.get(crate), author.status, answers]).toEqual([undefined, 'saving', 0])

  write.release()
  expect((await synced).getMap('names').get(crate)).toBe('Crate')
  expect(await read).toHaveProperty('Crate')
  await expect.poll(() => watcher.scene.get(crate)?.name).toBe('Crate')
})

test('edits that come during one write share the next', async () => {
  const studio = await openStudio()
  const stock = await joinStock(studio)
  const write = stall(studio.server.parts.store, 'append')
  stock.add('first')
  await expect.poll(() => write.calls).toBe(1)
  for (let index = 0; index < 50; index++) stock.add(`box-${index}`)
  await expect.poll(() => studio.server.parts.rooms.with(studio.scene, ({ scene }) => scene.count('names'))).toBe(51)

  write.release()

  expect(Object.keys(await studio.entities())).toHaveLength(51)
  expect(await rows(studio, 'batches')).toHaveLength(2)
})

test('on a full disk an edit is never shown as saved, and is saved once there is room', async () => {
  const studio = await openStudio()
  const [author, watcher] = [await studio.join('Author'), await studio.join('Watcher')]
  const makeRoom = await fillDisk(studio)

  const crate = addBox(author, 'Crate', { properties: { notes: 'x'.repeat(100_000) } })

  await expect.poll(() => author.problem?.message).toBe('The server cannot save: its disk is full. It keeps trying.')
  expect(author.status).toBe('saving')
  expect(watcher.scene.get(crate)).toBeUndefined()
  expect(await studio.request('GET', `/api/scenes/${studio.scene}`)).toMatchObject({
    status: 200,
    body: { entities: [] },
  })

  await makeRoom()
  await author.saved()
  expect(author.problem).toBeUndefined()
  await studio.restart()
  expect(await studio.entities()).toHaveProperty('Crate')
})

const flipped = (bytes) => bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte))
const DAMAGE = {
  'a flipped bit in the log': (db, [{ bytes }]) =>
    db
      .updateTable('batches')
      .set({ bytes: flipped(bytes) })
      .where('batch', '=', 1),
  'a gap in the log': (db) => db.deleteFrom('batches').where('batch', '=', 1),
  'a missing snapshot': (db) => db.deleteFrom('snapshots'),
}

test.each(Object.keys(DAMAGE))('a scene with %s is neither served nor written over', async (damage) => {
  const studio = await openStudio()
  const author = await studio.join('Author')
  for (const name of ['Crate', 'Barrel']) {
    addBox(author, name)
    await author.saved()
  }
  author.close()
  await studio.restart()
  await DAMAGE[damage](studio.server.parts.db, await rows(studio, 'batches')).execute()
  const stored = async () => [await rows(studio, 'snapshots'), await rows(studio, 'batches')]
  const before = await stored()

  const stock = stockClient(studio, ADMIN)
  stock.add('newcomer')

  await expect.poll(() => stock.closes[0]).toMatchObject({ code: 4503 })
  await expect(studio.join('Ours')).rejects.toThrow('The scene cannot be loaded, and is left untouched.')
  expect(await stored()).toEqual(before)
  expect(studio.logs.join('')).toContain('Cannot load a scene')
})

test('the log is compacted into a snapshot that holds the same scene', async () => {
  const studio = await openStudio({ tuning: { compactAtBytes: 2_000 } })
  const author = await studio.join('Author')
  for (let index = 0; index < 40; index++) {
    addBox(author, `Box ${index}`)
    await author.saved()
  }

  await studio.restart()

  expect((await rows(studio, 'snapshots'))[0].through_batch).toBeGreaterThan(5)
  expect((await rows(studio, 'batches')).length).toBeLessThan(35)
  expect(Object.values(await studio.entities())).toEqual(author.scene.all())
})

test('a flood of edits is compacted once, when it is over', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  onTestFinished(() => vi.useRealTimers())
  const { rooms, join, stored } = openBareRoom()
  await join('author')
  const write = (id) => ({ map: 'properties', id, after: JSON.stringify({ notes: 'x'.repeat(100_000) }) })
  for (let count = 0; count < 30; count++) {
    await rooms.with('bare', (room) => room.read(() => room.write([write(`note${count}`)], null, 'restore')))
    await vi.advanceTimersByTimeAsync(50)
  }
  expect(stored().through).toBe(0)

  await vi.advanceTimersByTimeAsync(5_000)
  expect(stored()).toMatchObject({ through: 30, batches: [] })
})

test('a document heavy with tombstones is rebuilt: our client keeps its unsent edit, and a stock one is turned away', async () => {
  const studio = await openStudio({ tuning: { rebuildAtTombstones: 50 } })
  const [author, away, stock] = [await studio.join('Author'), await studio.join('Away'), await joinStock(studio)]
  const [crate, barrel] = [addBox(author, 'Crate'), addBox(author, 'Barrel')]
  await expect.poll(() => away.scene.all()).toHaveLength(2)
  const refusals = record(away, 'refused')
  away.disconnect()
  away.run([update(crate, { name: 'Offline' }), update(barrel, { position: [-1, 0, 0] })])
  for (let x = 1; x <= 50; x++) author.run([crate, barrel].map((id) => update(id, { position: [x, 0, 0] })))
  await author.saved()
  const { doc: oldDoc } = away.scene

  await studio.restart()
  await away.reconnect()
  await away.saved()

  expect(away.scene.doc).not.toBe(oldDoc)
  expect(await studio.entities()).toMatchObject({ Offline: { position: [50, 0, 0] }, Barrel: { position: [50, 0, 0] } })
  expect(refusals).toMatchObject([{ code: 'conflict', ids: [barrel] }])
  await expect.poll(() => stock.closes.at(-1)?.code).toBe(4409)
  await expect.poll(() => author.scene.get(crate).name).toBe('Offline')
  expect(author.undo()).toMatchObject({ ok: true })
})

test('nor does a rebuild let an offline delete and undo bring back what a colleague has since deleted', async () => {
  const studio = await openStudio({ tuning: { rebuildAtTombstones: 50 } })
  const author = await studio.join('Author')
  const [crate, barrel] = [addBox(author, 'Crate'), addBox(author, 'Barrel')]
  await author.saved()
  const away = await studio.join('Away')
  const refusals = record(away, 'refused')
  away.disconnect()
  away.run(remove(crate))
  away.undo()
  for (let x = 1; x <= 50; x++) author.run([crate, barrel].map((id) => update(id, { position: [x, 0, 0] })))
  author.run(remove(crate))
  await author.saved()

  await studio.restart()
  await away.reconnect()
  await away.saved()

  expect(Object.keys(await studio.entities())).toEqual(['Barrel'])
  expect(refusals).toEqual([])
})

test('an idle room leaves memory, and comes back whole', async () => {
  const studio = await openStudio({ tuning: { idleMs: 10 } })
  const author = await studio.join('Author')
  addBox(author, 'Crate')
  await author.saved()
  expect(studio.server.parts.rooms.size).toBe(1)

  author.close()

  await expect.poll(() => studio.server.parts.rooms.size).toBe(0)
  expect(await studio.entities()).toHaveProperty('Crate')
})

test('a server that is stopping saves and acknowledges what it has taken', async () => {
  const studio = await openStudio()
  const author = await studio.join('Author')
  const write = stall(studio.server.parts.store, 'append')
  addBox(author, 'Crate')
  await expect.poll(() => write.calls).toBe(1)

  const stopped = studio.stop()
  write.release()
  await stopped

  await author.saved()
  author.close()
  await studio.restart()
  expect(await studio.entities()).toHaveProperty('Crate')
})
