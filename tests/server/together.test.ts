import { add, connect, remove, reparent, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { joinStock } from '../support/clients.ts'
import { ADMIN, addBox, openStudio, record } from '../support/studio.ts'

test('an edit reaches the others, and is there after a restart', async () => {
  const studio = await openStudio()
  const [author, watcher] = [await studio.join('Author'), await studio.join('Watcher')]

  const shelf = author.run(add({ name: 'Shelf', content: { kind: 'group' }, position: [1, 0, 0], scale: [2, 2, 2] }))
  const crate = addBox(author, 'Crate', { position: [3, 0, 0], properties: { loot: ['coin'] } })
  author.run([reparent(crate, shelf.ids[0]), remove(addBox(author, 'Litter'))])
  await author.saved()

  await expect.poll(() => watcher.scene.all()).toEqual(author.scene.all())
  await studio.restart()
  expect(Object.values(await studio.entities())).toEqual(author.scene.all())
  expect(watcher.scene.get(crate)).toEqual({
    id: crate,
    name: 'Crate',
    parent: shelf.ids[0],
    position: [1, 0, 0],
    rotation: [0, 0, 0, 1],
    scale: [0.5, 0.5, 0.5],
    content: { kind: 'box' },
    properties: { loot: ['coin'] },
  })
})

test('a watcher sees a drag live, and never the old pose between its last frame and its commit', async () => {
  const studio = await openStudio()
  const [holder, watcher] = [await studio.join('Holder', { color: '#ff8800' }), await studio.join('Watcher')]
  const crate = addBox(holder, 'Crate')

  const grab = holder.grab([crate])
  grab.move({ translation: [2, 0, 0] })
  await expect.poll(() => watcher.shown(crate)?.position).toEqual([2, 0, 0])
  expect(watcher.holder(crate)).toEqual({ name: 'Holder', color: '#ff8800', guest: true })
  expect(watcher.scene.get(crate).position).toEqual([0, 0, 0])

  const seen = new Set()
  for (const event of ['drag', 'change']) watcher.on(event, () => seen.add(watcher.shown(crate).position[0]))
  grab.commit()
  await expect.poll(() => watcher.holder(crate)).toBeUndefined()
  expect([...seen]).toEqual([2])
  expect(watcher.scene.get(crate).position).toEqual([2, 0, 0])

  holder.undo()
  await expect.poll(() => watcher.scene.get(crate).position).toEqual([0, 0, 0])
})

test('someone who joins in the middle of a drag sees where it has got to', async () => {
  const studio = await openStudio()
  const [holder, early] = [await studio.join('Holder'), await studio.join('Early')]
  const crate = addBox(holder, 'Crate')
  holder.grab([crate]).move({ scale: [2, 2, 2], pivot: [1, 0, 0] })
  await expect.poll(() => early.shown(crate)?.scale).toEqual([2, 2, 2])

  const late = await studio.join('Late')

  await expect.poll(() => late.shown(crate)).toEqual({ position: [-1, 0, 0], rotation: [0, 0, 0, 1], scale: [2, 2, 2] })
})

test('a commit before the grant waits for it, and a second drag carries on from the first', async () => {
  const studio = await openStudio()
  const room = await studio.join('Quick')
  const crate = addBox(room, 'Crate')

  for (const translation of [
    [1, 0, 0],
    [0, 2, 0],
  ]) {
    const grab = room.grab([crate])
    grab.move({ translation })
    grab.commit()
  }
  expect(room.shown(crate).position).toEqual([1, 2, 0])
  await room.saved()

  expect((await studio.entities()).Crate.position).toEqual([1, 2, 0])
})

test('people see who is here, and what they have selected, until they leave', async () => {
  const studio = await openStudio()
  const [first, second] = [await studio.join('First'), await studio.join('Second', { color: '#2dd4d4' })]
  const stock = await joinStock(studio)

  second.people.update({ selection: ['crate'] })
  stock.provider.awareness.setLocalState({ name: 'Stock', cursor: 3 })

  const others = () => first.people.others.toSorted((a, b) => a.name.localeCompare(b.name))
  await expect
    .poll(others)
    .toMatchObject([{ name: 'Second', color: '#2dd4d4', selection: ['crate'] }, { name: 'Stock' }])
  second.close()
  stock.provider.disconnect()
  await expect.poll(others).toEqual([])
})

test('people see the latest of each other’s cameras and pointers, late joiners too, and none is stored', async () => {
  const studio = await openStudio()
  const [looker, early] = [await studio.join('Looker', { role: 'viewer' }), await studio.join('Early')]
  const cameraAt = (x) => ({ position: [x, 2, 3], target: [0, 0, 0], pointer: [1, 0, 0.5] })
  const seenBy = (room) => room.cameraPresences.of(room.people.others.find(({ name }) => name === 'Looker')?.id)

  for (let x = 1; x <= 100; x++) looker.cameraPresences.share(cameraAt(x))
  looker.cameraPresences.share(cameraAt(Number.NaN))

  await expect.poll(() => seenBy(early)).toEqual(cameraAt(100))
  const late = await studio.join('Late')
  await expect.poll(() => seenBy(late)).toEqual(cameraAt(100))
  expect(await studio.server.parts.db.selectFrom('batches').select('batch').execute()).toEqual([])
  await studio.restart()
  await expect.poll(() => [looker.status, late.status, seenBy(late)]).toEqual(['saved', 'saved', cameraAt(100)])
})

test('a stock y-websocket client reads and writes the scene', async () => {
  const studio = await openStudio()
  const [room, stock] = [await studio.join('Ours'), await joinStock(studio)]

  stock.add('own-id_1', 'From outside')
  await expect.poll(() => room.scene.get('own-id_1')?.name).toBe('From outside')
  room.run(update('own-id_1', { position: [4, 5, 6] }))

  await expect.poll(() => stock.map('placements').get('own-id_1').position).toEqual([4, 5, 6])
  expect(stock.closes).toEqual([])
})

test('status goes from saving to saved, offline and closed', async () => {
  const studio = await openStudio()
  const room = await studio.join('Author')
  const statuses = record(room, 'status')

  addBox(room, 'Crate')
  await room.saved()
  room.disconnect()
  addBox(room, 'Barrel')
  const waiting = room.saved()
  room.close()

  expect(statuses).toEqual(['saving', 'saved', 'offline', 'closed'])
  await expect(waiting).rejects.toMatchObject({ code: 'closed' })
  expect(room.run(remove('any'))).toMatchObject({ ok: false, code: 'closed' })
})

test('connect rejects with the cause', async () => {
  const studio = await openStudio()
  const attempt = (change) => connect({ server: studio.url, scene: studio.scene, token: ADMIN, ...change })

  await expect(attempt({ token: 'wrong' })).rejects.toMatchObject({ code: 'unauthorized' })
  await expect(attempt({ scene: 'missing' })).rejects.toMatchObject({ code: 'not-found' })
  await expect(attempt({ server: '127.0.0.1:4747' })).rejects.toThrow('must be an address like')
  await studio.stop()
  await expect(attempt({})).rejects.toMatchObject({ code: 'unreachable' })
})
