import { remove, reparent, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { BrowserStorage } from '../simulation/browser-storage.ts'
import { joinStock } from '../support/clients.ts'
import { stall } from '../support/faults.ts'
import { addBox, openStudio, record } from '../support/studio.ts'

async function openPair() {
  const studio = await openStudio()
  const here = await studio.join('Here')
  const [a, b] = [addBox(here, 'A'), addBox(here, 'B')]
  await here.saved()
  const away = await studio.join('Away')
  const refusals = record(away, 'refused')
  away.disconnect()

  async function reunite() {
    await here.saved()
    await away.reconnect()
    await away.saved()
    const entities = await studio.entities()
    for (const room of [here, away]) await expect.poll(() => room.scene.all()).toEqual(Object.values(entities))
    return entities
  }
  return { studio, here, away, refusals, reunite, a, b }
}

// Yjs settles a race by client id, so each is tried with the ids both ways round.
const ORDERS = [
  ['lower', 1],
  ['higher', 2 ** 32 - 1],
]

function writeAs(doc, clientId, write) {
  const own = doc.clientID
  doc.clientID = clientId
  write()
  doc.clientID = own
}

test('a stale offline move does not replace a newer one', async () => {
  const { here, away, refusals, reunite, a, b } = await openPair()
  away.run([update(a, { position: [1, 0, 0] }), update(b, { position: [2, 0, 0] })])
  here.run(update(a, { position: [9, 0, 0] }))

  expect(await reunite()).toMatchObject({ A: { position: [9, 0, 0] }, B: { position: [2, 0, 0] } })
  expect(refusals).toMatchObject([{ code: 'conflict', ids: [a] }])
})

test.each(ORDERS)('nor does a stock client’s, under a %s client id', async (_, clientId) => {
  const { studio, here, a } = await openPair()
  const stock = await joinStock(studio)
  stock.provider.disconnect()
  writeAs(stock.doc, clientId, () => stock.move(a, [1, 0, 0]))
  here.run(update(a, { position: [9, 0, 0] }))
  await here.saved()

  stock.add('marker')
  stock.provider.connect()

  await expect.poll(() => here.scene.get('marker')).toBeDefined()
  expect(here.scene.get(a).position).toEqual([9, 0, 0])
  await expect.poll(() => stock.map('placements').get(a).position).toEqual([9, 0, 0])
})

test('a grab made offline is granted at once, and judged on return', async () => {
  const { away, refusals, reunite, a } = await openPair()

  const grab = away.grab([a])
  grab.move({ translation: [0, 4, 0] })
  expect(await grab.commit()).toMatchObject({ ok: true })

  expect(away.status).toBe('offline')
  expect((await reunite()).A.position).toEqual([0, 4, 0])
  expect(refusals).toEqual([])
})

test('of two crossed reparents the later is refused, and both entities stay in the scene', async () => {
  const { here, away, refusals, reunite, a, b } = await openPair()
  away.run(reparent(a, b))
  here.run(reparent(b, a))

  expect(await reunite()).toMatchObject({ A: { parent: null }, B: { parent: a } })
  expect(refusals).toMatchObject([{ code: 'cycle', ids: [a] }])
})

test('a move that races a delete is there when the delete is undone', async () => {
  const { studio, here, away, reunite, a } = await openPair()
  away.run(update(a, { position: [3, 0, 0] }))
  here.run(remove(a))

  expect(Object.keys(await reunite())).toEqual(['B'])
  here.undo()
  await here.saved()
  expect((await studio.entities()).A.position).toEqual([3, 0, 0])
})

test('saved() waits through a restart', async () => {
  const { studio, here } = await openPair()
  await studio.stop()
  await expect.poll(() => here.status).toBe('offline')
  addBox(here, 'Meanwhile')
  const saved = here.saved()

  await studio.restart()
  await saved

  expect(await studio.entities()).toHaveProperty('Meanwhile')
})

test('a refusal of what a closed tab left unsent is told to the next, however late that listens', async () => {
  const { studio, here, a, b } = await openPair()
  const storage = new BrowserStorage()
  const tab = await studio.join('Tab', { store: storage.openStore() })
  tab.disconnect()
  tab.run([update(a, { name: 'Stale' }), update(b, { name: 'Kept' })])
  tab.close()
  here.run(update(a, { name: 'Newer' }))
  await here.saved()

  const nextTab = await studio.join('Tab', { store: storage.openStore() })
  await nextTab.saved()

  const refusals = record(nextTab, 'refused')
  await expect.poll(() => refusals).toMatchObject([{ code: 'conflict', ids: [a] }])
  expect(Object.keys(await studio.entities())).toEqual(['Newer', 'Kept'])
})

test('an edit whose acknowledgement was lost is reported only if it was refused, whatever has happened since', async () => {
  const { studio, here, away, refusals, reunite, a, b } = await openPair()
  await reunite()
  const write = stall(studio.server.parts.store, 'append')
  here.run(update(b, { name: 'First' }))
  await expect.poll(() => write.calls).toBe(1)
  away.run([update(a, { position: [1, 0, 0] }), update(b, { name: 'Second' })])
  away.disconnect()
  write.release()
  await expect.poll(() => here.scene.get(a).position).toEqual([1, 0, 0])
  here.run(update(a, { position: [2, 0, 0] }))

  expect(await reunite()).toMatchObject({ A: { position: [2, 0, 0] }, First: {} })
  expect(refusals).toMatchObject([
    { ids: [b], message: 'Here (guest) has set the name of “First” to First. Yours was Second.' },
  ])
})
