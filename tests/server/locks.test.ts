import { add, remove, reparent, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { editOf, joinStock, rawClient } from '../support/clients.ts'
import { addBox, openStudio, record } from '../support/studio.ts'

/** A table with a cup and a plate on it, and a chair apart. */
async function openKitchen() {
  const studio = await openStudio()
  const holder = await studio.join('Holder', { color: '#ff8800' })
  const table = addBox(holder, 'Table')
  const [cup, plate] = [addBox(holder, 'Cup', { parent: table }), addBox(holder, 'Plate', { parent: table })]
  const chair = addBox(holder, 'Chair')
  await holder.saved()
  const rival = await studio.join('Rival')
  const hold = async (id) => {
    const grab = holder.grab([id])
    expect(await grab.granted).toMatchObject({ ok: true })
    await expect.poll(() => rival.holder(id)?.name).toBe('Holder')
    return grab
  }
  return { studio, holder, rival, hold, table, cup, plate, chair }
}

const LOCKED = { ok: false, code: 'locked', holder: { name: 'Holder', color: '#ff8800' } }

test('two grabs at once have one winner', async () => {
  const { holder, rival, chair } = await openKitchen()

  const results = await Promise.all([holder.grab([chair]).granted, rival.grab([chair]).granted])

  expect(results.map(({ ok }) => ok).sort()).toEqual([false, true])
})

test('a hold covers ancestors and descendants, but not siblings', async () => {
  const { rival, hold, table, cup, plate } = await openKitchen()

  const onCup = await hold(cup)
  expect(await rival.grab([table]).granted).toMatchObject(LOCKED)
  const sibling = rival.grab([plate])
  expect(await sibling.granted).toMatchObject({ ok: true })
  sibling.commit()
  onCup.cancel()
  addBox(rival, 'Spoon')
  await rival.saved()

  await hold(table)
  expect(await rival.grab([plate]).granted).toMatchObject(LOCKED)
})

test('a grab gets all its entities or none', async () => {
  const { studio, rival, hold, cup, chair } = await openKitchen()
  await hold(cup)

  const grab = rival.grab([chair, cup])
  grab.move({ translation: [1, 0, 0] })

  expect(await grab.granted).toMatchObject(LOCKED)
  expect(rival.shown(chair).position).toEqual([0, 0, 0])
  expect(await (await studio.join('Third')).grab([chair]).granted).toMatchObject({ ok: true })
})

test('a lock guards place and existence against every command and undo, but not a name', async () => {
  const { studio, rival, hold, table, cup, chair } = await openKitchen()
  rival.run(update(cup, { position: [0, 1, 0] }))
  await rival.saved()
  await hold(cup)

  expect(rival.undo()).toMatchObject(LOCKED)
  for (const command of [
    update(cup, { scale: [2, 2, 2] }),
    remove(cup),
    remove(table),
    reparent(cup, null),
    reparent(chair, cup),
  ]) {
    expect(rival.run(command)).toMatchObject(LOCKED)
  }
  expect(rival.run(update(cup, { name: 'Mug' }))).toMatchObject({ ok: true })
  await rival.saved()
  expect((await studio.entities()).Mug.position).toEqual([0, 1, 0])
})

test('a new group is no way to put an entity under a held one', async () => {
  const { studio, hold, table, chair } = await openKitchen()
  const stock = await joinStock(studio)
  await hold(table)

  stock.doc.transact(() => {
    stock.add('tray')
    stock.map('placements').set('tray', { ...stock.map('placements').get('tray'), parent: table })
    stock.map('placements').set(chair, { ...stock.map('placements').get(chair), parent: 'tray' })
  })

  await expect.poll(studio.entities).toMatchObject({ tray: { parent: table }, Chair: { parent: null } })
})

test('a stock client’s write to a held entity is put back unseen, and its other writes go through', async () => {
  const { studio, rival, hold, cup, chair } = await openKitchen()
  const [stock, stockWatcher] = [await joinStock(studio), await joinStock(studio, 'viewer')]
  const grab = await hold(cup)
  const relayed = []
  stockWatcher.provider.ws.on('message', (bytes) => relayed.push(Buffer.from(bytes)))
  const seen = new Set()
  rival.on('change', () => seen.add(rival.scene.get(cup)?.position[0]))

  const refusedX = 1234.5678
  stock.doc.transact(() => {
    stock.move(cup, [refusedX, 0, 0])
    stock.map('trashed').set(cup, true)
    stock.move(chair, [7, 0, 0])
  })

  await expect.poll(() => stock.map('placements').get(cup).position).toEqual([0, 0, 0])
  expect(stock.map('trashed').get(cup)).toBeFalsy()
  await expect.poll(() => stockWatcher.map('placements').get(chair).position).toEqual([7, 0, 0])
  const asBytes = Buffer.alloc(8)
  asBytes.writeDoubleBE(refusedX)
  expect(Buffer.concat(relayed).includes(asBytes)).toBe(false)

  grab.move({ translation: [2, 0, 0] })
  grab.commit()
  await expect.poll(() => stock.map('placements').get(cup).position).toEqual([2, 0, 0])
  await expect.poll(() => [...seen]).toEqual([0, 2])
  expect(stock.closes).toEqual([])
})

test('however often others write to a held entity, its holder’s commit stands', async () => {
  const { studio, chair } = await openKitchen()
  const [holder, stock] = [await rawClient(studio, (await studio.link('editor')).token), await joinStock(studio)]
  const doc = await holder.sync()
  holder.send({ type: 'grab', grab: 1, ids: [chair] })
  await holder.first('granted')
  async function intrude() {
    stock.move(chair, [9, 0, 0])
    await expect.poll(() => stock.map('placements').get(chair).position).toEqual([0, 0, 0])
    holder.send({ type: 'heartbeat' })
  }
  await intrude()
  const start = doc.getMap('placements').get(chair)
  for (let count = 0; count < 40; count++) await intrude()

  holder.send({ ...editOf(1, ['placements', chair, { ...start, position: [2, 0, 0] }, start]), release: 1 })

  expect((await holder.first('saved')).outcomes).toEqual([])
  expect((await studio.entities()).Chair.position).toEqual([2, 0, 0])
})

test('my own commands cannot move what I am dragging, since my commit would overwrite them', async () => {
  const { holder, hold, table, cup } = await openKitchen()
  await hold(cup)

  for (const command of [reparent(cup, null), update(table, { scale: [2, 2, 2] })])
    expect(holder.run(command)).toMatchObject(LOCKED)
  expect(holder.run(update(cup, { name: 'Mug' }))).toMatchObject({ ok: true })
})

test('the author of a refused edit is told, keeps the rest, and can apply it again', async () => {
  const { studio, holder, rival, cup } = await openKitchen()
  const refusals = record(rival, 'refused')
  rival.disconnect()
  rival.run(update(cup, { position: [5, 0, 0], name: 'Mug' }))
  rival.run(add({ name: 'Jug', content: { kind: 'cone' } }))
  const grab = holder.grab([cup])
  await grab.granted

  await rival.reconnect()
  await rival.saved()

  expect(refusals).toMatchObject([{ code: 'locked', ids: [cup], holder: { name: 'Holder' } }])
  expect(await studio.entities()).toMatchObject({ Mug: { position: [0, 0, 0] }, Jug: {} })
  expect(rival.scene.get(cup).position).toEqual([0, 0, 0])

  grab.cancel()
  await expect.poll(() => rival.holder(cup)).toBeUndefined()
  expect(refusals[0].retry()).toMatchObject({ ok: true })
  await rival.saved()
  expect((await studio.entities()).Mug.position).toEqual([5, 0, 0])
})

test('an owner can break a lock, and an editor cannot', async () => {
  const { studio, holder, rival, hold, table, cup } = await openKitchen()
  const grab = await hold(cup)
  grab.move({ translation: [3, 0, 0] })

  expect(rival.breakLock(cup)).toMatchObject({ ok: false })
  const forger = await rawClient(studio, (await studio.link('editor')).token)
  forger.send({ type: 'break', id: cup })
  expect(await forger.closed).toMatchObject({ code: 4403 })
  expect(rival.holder(cup)).toBeDefined()

  const owner = await studio.join('Owner', { role: 'owner' })
  owner.breakLock(table)

  expect(await grab.ended).toMatchObject({ ok: false, message: 'Owner (guest) broke your lock.' })
  expect(holder.shown(cup).position).toEqual([0, 0, 0])
  await expect.poll(() => rival.holder(cup)).toBeUndefined()
})

test('a closed socket gives up its lock, and the entity goes back', async () => {
  const { holder, rival, hold, cup } = await openKitchen()
  ;(await hold(cup)).move({ translation: [3, 0, 0] })
  await expect.poll(() => rival.shown(cup).position).toEqual([3, 0, 0])

  holder.close()

  await expect.poll(() => rival.holder(cup)).toBeUndefined()
  expect(rival.shown(cup).position).toEqual([0, 0, 0])
})

test('a lock belongs to a connection, not to a name or a link', async () => {
  const { studio, chair } = await openKitchen()
  const { token } = await studio.link('editor')
  const [tab, otherTab] = [await studio.join('Same', { token }), await studio.join('Same', { token })]

  await tab.grab([chair]).granted

  expect(await otherTab.grab([chair]).granted).toMatchObject({ ok: false, code: 'locked' })
})
