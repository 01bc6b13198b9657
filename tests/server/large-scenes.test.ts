import { add, update } from '@manyhands/sdk'
import { createDocument, openScene } from '@manyhands/server/rooms/documents/epochs.ts'
import { compactHere } from '@manyhands/server/rooms/documents/snapshot.ts'
import { DEFAULT_TUNING } from '@manyhands/server/rooms/settings.ts'
import { expect, onTestFinished, test, vi } from 'vitest'
import * as Y from 'yjs'
import { openBareRoom } from '../support/bare-room.ts'
import { rawClient, stockClient } from '../support/clients.ts'
import { stall } from '../support/faults.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'

const LARGE = 'x'.repeat(DEFAULT_TUNING.largeAtBytes)

function largeDocument() {
  const doc = createDocument()
  doc.getMap('names').set('large', LARGE)
  return doc
}

/** A bare room of a large scene, whose log a test can make as large again. */
function openLargeRoom(compact) {
  const doc = largeDocument()
  // So that the log is not as large as the snapshot, and nothing is compacted.
  doc.getMap('names').set('larger', LARGE.repeat(3))
  const bare = openBareRoom(doc, compact)
  onTestFinished(() => bare.rooms.close())
  const grow = (id) =>
    bare.rooms.with('bare', (room) =>
      room.read(() => room.write([{ map: 'names', id, after: LARGE }], null, 'restore')),
    )
  return { ...bare, grow }
}

/** Once it has been answered: the keys of what it was sent first, and of all. */
async function keysSentTo(peer) {
  await expect.poll(() => peer.ofType('sync-reply')).toHaveLength(1)
  const doc = new Y.Doc()
  return [...peer.ofType('update'), ...peer.ofType('sync-reply')].map(({ update }) => {
    Y.applyUpdate(doc, update)
    return [...doc.getMap('names').keys()].sort().join()
  })
}

test('a large scene reaches newcomers whole, however its log has been compacted', async () => {
  const studio = await openStudio({ tuning: { compactAtBytes: 3_000, largeAtBytes: 500 } })
  const author = await studio.join('Author')
  for (let round = 0; round < 4; round++) {
    for (let index = 0; index < 8; index++) addBox(author, `Box ${round}.${index}`)
    await author.saved()
    if (round === 2) await studio.restart()
    const stock = stockClient(studio, ADMIN)
    const late = addBox(author, 'Made while it waits')
    author.run(update(late, { name: `Late ${round}` }))
    await author.saved()
    await stock.synced()

    await expect.poll(() => stock.map('names').toJSON()).toEqual(author.scene.doc.getMap('names').toJSON())
    expect((await studio.join('Newcomer')).scene.all()).toEqual(author.scene.all())
  }
})

test('a client that asks twice for a large scene is sent it once', async () => {
  const { rooms, join } = openBareRoom(largeDocument())
  onTestFinished(() => rooms.close())
  const [first, second] = [await join('first'), await join('second')]
  for (const peer of [first, second]) await expect.poll(() => peer.ofType('sync-reply')).toHaveLength(1)
  // Until the room has done with them, a request would wait, and the next would come after its answer.
  await rooms.with('bare', (room) => room.withScene(() => {}))

  for (const peer of [first, first, second]) peer.say({ type: 'sync-request', stateVector: new Uint8Array([0]) })

  await expect.poll(() => second.ofType('sync-reply')).toHaveLength(2)
  expect(first.ofType('update')).toHaveLength(2)
})

test('the snapshot of a large scene shows no edit before it is on disk', async () => {
  const studio = await openStudio({ tuning: { largeAtBytes: 0 } })
  const author = await studio.join('Author')
  const late = await rawClient(studio, ADMIN)
  const write = stall(studio.server.parts.store, 'append')
  const crate = addBox(author, 'Crate')
  await expect.poll(() => write.calls).toBe(1)
  late.send({ type: 'sync-request', stateVector: Uint8Array.of(0) })
  late.send({ type: 'awareness-request' })
  await expect.poll(() => late.received.filter(({ type }) => type === 'awareness').length).toBeGreaterThan(1)
  expect(late.received.map(({ type }) => type)).not.toContain('update')

  write.release()
  const doc = new Y.Doc()
  Y.applyUpdate(doc, (await late.first('update')).update)
  expect(doc.getMap('names').get(crate)).toBe('Crate')
  await late.first('sync-reply')
})

test('a compaction that began long ago is not taken for a recent one', async () => {
  const waiting = []
  const { join, grow } = openLargeRoom(async (updates, purpose) => {
    if (waiting.length === 0) await new Promise((resolve) => waiting.push(resolve))
    return compactHere(updates, purpose)
  })
  await grow('a')
  await join('early')
  await expect.poll(() => waiting).toHaveLength(1)
  await grow('b')
  const late = await join('late')
  waiting[0]()

  expect(await keysSentTo(late)).toEqual(['a,b,large,larger', 'a,b,large,larger'])
})

test('when a compaction fails, newcomers still get the whole scene, and it is not tried again for each', async () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => vi.useRealTimers())
  const compact = vi.fn(compactHere).mockRejectedValueOnce(new Error('Out of memory'))
  const { join, grow, errors } = openLargeRoom(compact)
  await grow('a')

  for (const name of ['first', 'second']) {
    expect(await keysSentTo(await join(name))).toEqual(['large,larger', 'a,large,larger'])
  }
  expect(compact).toHaveBeenCalledOnce()
  expect(errors).toContainEqual(new Error('Out of memory'))

  vi.advanceTimersByTime(60_000)
  expect(await keysSentTo(await join('later'))).toEqual(['a,large,larger', 'a,large,larger'])
})

test('other work gets its turn while one large snapshot is loaded', async () => {
  const doc = createDocument()
  for (let at = 0; at < 400; at++) doc.getMap('names').set(`entity ${at}`, 'x'.repeat(10_000))
  let [turns, nowMs] = [0, 0]
  // Each step seems to take a millisecond, whatever the machine.
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => ++nowMs)
  onTestFinished(() => clock.mockRestore())
  let next = setImmediate(function count() {
    turns++
    next = setImmediate(count)
  })

  const scene = await openScene([Y.encodeStateAsUpdate(doc)]).finally(() => clearImmediate(next))

  expect(turns).toBeGreaterThanOrEqual(4)
  expect(scene.doc.getMap('names').size).toBe(400)
})

test('a scene of several slices, with values that people overwrote in turn, loads whole and with progress', async () => {
  const studio = await openStudio()
  const [ada, bo] = [await studio.join('Ada'), await studio.join('Bo')]
  const notes = (letter) => ({ properties: { notes: letter.repeat(20_000) } })
  const { ids } = ada.run(Array.from({ length: 200 }, () => add({ content: { kind: 'box' }, ...notes('a') })))
  await expect.poll(() => bo.scene.all()).toHaveLength(200)
  bo.run(ids.slice(50).map((id) => update(id, notes('b'))))
  await expect.poll(() => ada.scene.get(ids[199]).properties).toEqual(notes('b').properties)
  ada.run(ids.slice(120).map((id) => update(id, { ...notes('c'), name: 'Last' })))
  await ada.saved()
  await studio.restart()

  const fractions = []
  const newcomer = await studio.join('Newcomer', { onProgress: (done, all) => fractions.push(done / all) })

  expect(newcomer.scene.all()).toEqual(ada.scene.all())
  expect((await studio.request('GET', `/api/scenes/${studio.scene}`)).body.entities).toEqual(ada.scene.all())
  expect(fractions.filter((fraction) => fraction > 0.5 && fraction < 1).length).toBeGreaterThan(1)
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b))
})
