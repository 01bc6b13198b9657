// What a person or a script is told of an edit that did not simply go through.
import { connect, createServer } from 'node:net'
import { add, remove, update } from '@manyhands/sdk'
import { expect, onTestFinished, test } from 'vitest'
import { BrowserStorage } from '../simulation/browser-storage.ts'
import { stall } from '../support/faults.ts'
import { named, openPair } from '../support/pair.ts'
import { record } from '../support/studio.ts'

async function openShed() {
  const pair = await openPair()
  await pair.as(pair.b, named('box', 'crate'))
  return pair
}

/** Gives the script its name for the crate, too late. */
async function loseRace({ b, as }, script) {
  script.disconnect()
  script.run(update('crate', { name: 'Mine' }))
  await as(b, update('crate', { name: 'Theirs' }))
  await script.reconnect()
}

test('saved() rejects for a refusal that nobody listens for, once', async () => {
  const shed = await openShed()
  const script = await shed.studio.join('Script')

  await loseRace(shed, script)

  await expect(script.saved()).rejects.toMatchObject({ code: 'conflict', message: expect.stringContaining('Theirs') })
  await script.saved()
})

test('a refusal waits for its answer through a reload, and not after it', async () => {
  const shed = await openShed()
  const storage = new BrowserStorage()
  const reload = () => shed.studio.join('Tab', { store: storage.openStore() })
  const tab = await reload()
  await loseRace(shed, tab)
  await tab.saved()
  tab.close()

  const second = await reload()
  expect(second.unanswered).toMatchObject([{ ids: ['crate'], remedy: 'overwrite' }])
  second.unanswered[0].retry()
  await second.saved()
  second.close()

  expect((await reload()).unanswered).toEqual([])
  await expect.poll(shed.names).toEqual(['Mine'])
})

test('a move of something just added can be applied again', async () => {
  const { studio, a, b, as, settle, refused, placeOf } = await openPair()
  const write = stall(studio.server.parts.store, 'append')
  a.run(named('box', 'crate'))
  await expect.poll(() => write.calls).toBe(1)
  a.disconnect()
  a.run(update('crate', { position: [1, 0, 0] }))
  write.release()
  await expect.poll(() => b.scene.get('crate')).toBeDefined()
  await as(b, update('crate', { position: [2, 0, 0] }))
  await a.reconnect()
  await settle()

  expect(refused[0].retry()).toMatchObject({ ok: true })
  await settle()

  expect([placeOf('crate'), refused.length]).toEqual([[1, 0, 0], 1])
})

test('an edit that was saved just before a restart is no conflict, though it has been overwritten since', async () => {
  const { studio, a, b, as, reunite, refused, names } = await openShed()
  const write = stall(studio.server.parts.store, 'append')
  a.run(update('crate', { name: 'First' }))
  await expect.poll(() => write.calls).toBe(1)
  a.disconnect()
  write.release()
  await expect.poll(names).toEqual(['First'])
  await studio.restart()
  await b.reconnect()
  await as(b, update('crate', { name: 'Second' }))

  await reunite()

  expect(refused).toEqual([])
  expect(names()).toEqual(['Second'])
})

test('a browser is not “saved” while it holds edits that its link cannot send', async () => {
  const { studio, names } = await openShed()
  const storage = new BrowserStorage()
  const tab = await studio.join('Tab', { store: storage.openStore() })
  tab.disconnect()
  tab.run(update('crate', { name: 'Unsent' }))
  tab.close()

  const viewer = await studio.join('Tab', { role: 'viewer', store: storage.openStore() })
  expect(viewer).toMatchObject({ status: 'saving', strandedEdits: 1, problem: { code: 'forbidden' } })
  viewer.close()

  await studio.join('Tab', { store: storage.openStore() })
  await expect.poll(names).toEqual(['Unsent'])
})

test('a network that falls silent shows as offline, and the same connection goes on when it speaks again', async () => {
  const { studio, names } = await openShed()
  const pipes = []
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(studio.url).port), '127.0.0.1')
    for (const socket of [near, far]) socket.on('error', () => {})
    near.pipe(far).pipe(near)
    pipes.push({ near, far })
  })
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve))
  const room = await studio.join('Far', { server: `http://127.0.0.1:${proxy.address().port}` })
  onTestFinished(() => {
    for (const { near, far } of pipes) for (const socket of [near, far]) socket.destroy()
    proxy.close()
  })
  const [statuses, connections] = [record(room, 'status'), pipes.length]

  for (const { near, far } of pipes) far.unpipe(near)
  await expect.poll(() => room.status).toBe('offline')
  room.run(update('crate', { name: 'Slow' }))
  for (const { near, far } of pipes) far.pipe(near)
  await room.saved()

  expect(statuses[0]).toBe('offline')
  expect(pipes).toHaveLength(connections)
  await expect.poll(names).toEqual(['Slow'])
})

test('an unknown key is refused, and so is an id that is in use, in the trash too', async () => {
  const { a } = await openShed()
  const box = { content: { kind: 'box' } }

  expect(a.run(add({ ...box, postion: [1, 0, 0] }))).toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('postion'),
  })
  expect(a.run(update('crate', { nmae: 'Chest' }))).toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('nmae'),
  })
  expect(a.run(add({ ...box, id: 'crate' }))).toMatchObject({ code: 'conflict' })
  a.run(remove('crate'))
  expect(a.run(add({ ...box, id: 'crate' }))).toMatchObject({ code: 'conflict' })
  expect(a.run(add({ ...box, id: 'chest' }))).toEqual({ ok: true, ids: ['chest'] })
})

test('renaming the scene is a line of activity, and can be reverted', async () => {
  const { studio, b } = await openShed()
  const { id: since } = await b.review.createCheckpoint('Before')
  await studio.request('PATCH', `/api/scenes/${studio.scene}`, { body: { name: 'Vandalised' } })
  const [{ author, actions }] = (await b.review.activity()).edits
  expect(actions).toMatchObject([{ verb: 'renamed' }])

  await b.review.revert({ since, person: author.person })

  await expect.poll(() => b.name).toBe('Test')
  expect((await studio.request('GET', '/api/scenes')).body.scenes).toContainEqual(
    expect.objectContaining({ name: 'Test' }),
  )
})
