// Each of these has been reported against other Yjs servers.
import { expect, test } from 'vitest'
import { crateNamed, editOf, joinStock, rawClient, stockClient, updateOf } from '../support/clients.ts'
import { stall } from '../support/faults.ts'
import { addBox, openStudio } from '../support/studio.ts'

const naming = (name) => editOf(1, ...crateNamed(name))
const nameOnServer = (studio) =>
  studio.server.parts.rooms.with(studio.scene, (room) => room.read((scene) => scene.value('names', 'crate')))

test('what is sent while a good token is being checked is kept, in order', async () => {
  const studio = await openStudio()
  const { token } = await studio.link('editor')
  const check = stall(studio.server.parts.gate, 'identify')
  const client = await rawClient(studio, token)
  client.send(naming('Take 1'))
  for (const take of [2, 3]) client.send(editOf(take, ['names', 'crate', `Take ${take}`, `Take ${take - 1}`]))
  await expect.poll(() => [check.calls, client.socket.bufferedAmount]).toEqual([1, 0])

  check.release()

  await expect.poll(() => client.received.flatMap(({ through }) => through ?? [])).toEqual([1, 2, 3])
  expect(await nameOnServer(studio)).toBe('Take 3')
})

test('what is sent while a bad token is being checked is never applied or answered', async () => {
  const studio = await openStudio()
  const check = stall(studio.server.parts.gate, 'identify')
  const client = await rawClient(studio, 'wrong')
  client.send(naming('Uninvited'))
  client.send({ type: 'sync-request', stateVector: new Uint8Array([0]) })

  check.release()

  expect(await client.closed).toMatchObject({ code: 4401 })
  expect(client.received).toEqual([])
  expect(await nameOnServer(studio)).toBeUndefined()
})

test('a link that is revoked while its scene loads does not get in', async () => {
  const studio = await openStudio()
  const link = await studio.link('editor')
  const load = stall(studio.server.parts.store, 'load')
  const client = await rawClient(studio, link.token)
  client.send(naming('Too late'))
  await expect.poll(() => load.calls).toBe(1)

  await studio.request('DELETE', `/api/scenes/${studio.scene}/links/${link.id}`)
  load.release()

  expect(await client.closed).toMatchObject({ code: 4401 })
  expect(await nameOnServer(studio)).toBeUndefined()
})

test('a second join during a slow load shares it, and the one room', async () => {
  const studio = await openStudio()
  const { token } = await studio.link('editor')
  const { rooms, store } = studio.server.parts
  const [load, entries] = [stall(store, 'load'), stall(rooms, 'with')]
  const [first, second] = [stockClient(studio, token), stockClient(studio, token)]
  await expect.poll(() => entries.calls).toBe(2)
  entries.release()
  await expect.poll(() => load.calls).toBeGreaterThan(0)

  load.release()
  first.add('from-first')
  second.add('from-second')

  await expect.poll(() => [first.map('names').size, second.map('names').size]).toEqual([2, 2])
  expect(load.calls).toBe(1)
})

test('a return during an unload waits for its last write', async () => {
  const studio = await openStudio({ tuning: { idleMs: 0 } })
  const { token } = await studio.link('editor')
  const { rooms, store } = studio.server.parts
  const leaver = await rawClient(studio, token)
  await leaver.sync()
  const room = await rooms.with(studio.scene, (open) => open)
  const write = stall(store, 'append')
  leaver.send(naming('Last words'))
  leaver.socket.close()
  await expect.poll(() => room.closing !== undefined).toBe(true)

  const entries = stall(rooms, 'with')
  const returner = stockClient(studio, token)
  await expect.poll(() => entries.calls).toBe(1)
  entries.release()
  write.release()

  await returner.synced()
  expect(returner.map('names').get('crate')).toBe('Last words')
})

test('drop, reconnect and drop leaves no ghost, of our client or a stock one', async () => {
  const studio = await openStudio()
  const [watcher, ours, stock] = [await studio.join('Watcher'), await studio.join('Ours'), await joinStock(studio)]
  const crate = addBox(ours, 'Crate')
  stock.provider.awareness.setLocalState({ name: 'Stock' })
  const names = () => watcher.people.others.map(({ name }) => name).sort()

  for (let round = 0; round < 3; round++) {
    await ours.grab([crate]).granted
    await expect.poll(() => watcher.holder(crate)?.name).toBe('Ours')
    await expect.poll(names).toEqual(['Ours', 'Stock'])
    ours.disconnect()
    stock.provider.shouldConnect = false
    stock.provider.ws.terminate()
    await expect.poll(names).toEqual([])
    await expect.poll(() => stock.provider.ws).toBe(null)
    await expect.poll(() => watcher.holder(crate)).toBeUndefined()
    await ours.reconnect()
    stock.provider.connect()
  }
})

test('a refused token is not tried again, by our client or a stock one', async () => {
  const studio = await openStudio()
  const link = await studio.link('editor')
  const ours = await studio.join('Ours', { token: link.token })
  const stock = stockClient(studio, 'wrong')

  await studio.request('DELETE', `/api/scenes/${studio.scene}/links/${link.id}`)

  await expect.poll(() => ours.status).toBe('closed')
  await expect(ours.reconnect()).rejects.toMatchObject({ code: 'unauthorized' })
  await expect.poll(() => stock.closes).toMatchObject([{ code: 4401 }])
  expect(stock.provider.shouldConnect).toBe(false)
})

test('two tabs that the server cannot hear do not sync with each other', async () => {
  const studio = await openStudio()
  const { token } = await studio.link('editor')
  const [tab, otherTab] = [await studio.join('Tab', { token }), await studio.join('Tab', { token })]
  await studio.stop()
  await expect.poll(() => [tab.status, otherTab.status]).toEqual(['offline', 'offline'])

  // y-websocket's channel between tabs delivers within a process at once.
  addBox(tab, 'Crate')

  expect(otherTab.scene.all()).toEqual([])
})

test('an update that comes before the one it builds on waits for it, and is still judged', async () => {
  const studio = await openStudio()
  const client = await rawClient(studio, (await studio.link('editor')).token)
  const doc = await client.sync()
  const first = updateOf(doc, () => doc.getMap('names').set('crate', 'Crate'))
  const second = updateOf(doc, () => {
    doc.getMap('names').set('crate', 'Barrel')
    doc.getMap('trashed').set('crate', 'yes')
  })

  client.send({ type: 'update', update: second })
  client.send({ type: 'update', update: first })

  await expect.poll(() => nameOnServer(studio)).toBe('Barrel')
  const { rooms } = studio.server.parts
  expect(await rooms.with(studio.scene, ({ scene }) => scene.doc.getMap('trashed').has('crate'))).toBe(false)
})
