import { add, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

test('an edit made offline outlives its tab, and is saved on return', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const ada = await studio.join('Ada')
  await studio.server.stop()
  await expect(ada.status).toHaveText('Offline')
  await ada.select('Crate')
  await ada.dragExactly('move-x', '2')
  await expect(ada.status).toHaveText('Offline · edits waiting')

  const address = ada.page.url()
  const returned = new Designer(await ada.page.context().newPage())
  await ada.page.close()
  await studio.server.restart()
  // The address has no token: the browser remembers it.
  await returned.open(address)
  await expect(returned.status).toHaveText('Saved')
  expect(await returned.position('Crate')).toEqual([2, 0.5, 0])
  await expect.poll(() => studio.script.scene.get(crate)?.position).toEqual([2, 0.5, 0])
})

const countRecords = ({ page }: Designer, kind: string, store: string) =>
  page.evaluate(
    async ([kind, store]) => {
      const settled = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)))
      const { name = '' } = (await indexedDB.databases()).find((each) => each.name?.includes(`/${kind}/`)) ?? {}
      const database = await settled(indexedDB.open(name))
      return settled(database.transaction(store).objectStore(store).count()).finally(() => database.close())
    },
    [kind, store],
  )

/** How many pieces the browser's copy of the document is in. */
const countPieces = (designer: Designer) => countRecords(designer, 'document', 'pieces')

/** An entity as the browser's copy has it: the tab is reloaded with the server out of reach. */
async function keptOf({ page, status }: Designer, id: string) {
  await page.route('**/snapshot', (route) => route.abort())
  await page.routeWebSocket(/\/sync\//, (socket) => socket.close())
  await page.reload()
  await expect(status).toContainText('Offline')
  return page.evaluate((id) => manyhands.room.scene.get(id), id)
}

test('when storage is full, a step that the server has is still struck off', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const ada = await studio.join('Ada')
  const countSteps = () => countRecords(ada, 'unsent', 'steps')
  await ada.page.evaluate(() => manyhands.room.disconnect())
  await ada.select('Crate')
  await ada.dragExactly('move-x', '2')
  await expect.poll(countSteps).toBe(1)

  await ada.page.evaluate(async () => {
    const { room } = manyhands
    IDBObjectStore.prototype.put = function () {
      return Object.assign(this.count(), { onsuccess: () => this.transaction.abort() })
    }
    // In the very moment of the acknowledgement, so that both go to storage together.
    await new Promise((resolve) => {
      const stop = room.on('status', (status) => status === 'saved' && resolve([stop(), room.undo()]))
      room.reconnect()
    })
    await room.saved()
  })

  await expect.poll(countSteps).toBe(0)
  await expect.poll(() => studio.script.scene.get(crate)?.position).toEqual([0, 0.5, 0])
})

test('a hidden tab compacts its copy without losing what another tab has added', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const ada = await studio.join('Ada')
  for (const [count, letter] of [...'abc'].entries()) {
    studio.script.run(update(crate, { name: letter, properties: { notes: letter.repeat(200_000) } }))
    await expect.poll(() => countPieces(ada)).toBe(count + 2)
  }
  await ada.page.evaluate(() => manyhands.room.disconnect())
  const other = new Designer(await ada.page.context().newPage())
  await other.open(ada.page.url())
  studio.script.run(update(crate, { name: 'Chest' }))
  await expect.poll(() => countPieces(ada)).toBe(5)

  await ada.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await expect.poll(() => countPieces(ada), { timeout: 30_000 }).toBe(2)

  const kept = await keptOf(other, crate)
  expect(kept).toMatchObject({ name: 'Chest', properties: { notes: 'c'.repeat(200_000) } })
})

test('a tab that is never hidden compacts a very long log as it opens the scene', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const ada = await studio.join('Ada')
  for (const [count, letter] of [...'abcdefghijk'].entries()) {
    studio.script.run(update(crate, { properties: { notes: letter.repeat(200_000) } }))
    await expect.poll(() => countPieces(ada)).toBe(count + 2)
  }

  await keptOf(ada, crate)
  await expect.poll(() => countPieces(ada)).toBe(1)
  expect(await keptOf(ada, crate)).toMatchObject({ name: 'Crate', properties: { notes: 'k'.repeat(200_000) } })
})

test('what a tab of a former epoch adds to the copy does not spoil it', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const behind = await studio.join('Ada')
  await behind.page.evaluate(() => manyhands.room.disconnect())
  const { ids } = studio.script.run(Array.from({ length: 100 }, () => add({ content: { kind: 'group' } })))
  for (let x = 1; x <= 1_001; x++) studio.script.run(ids.map((id) => update(id, { position: [x, 0, 0] })))
  studio.script.run(update(crate, { name: 'Chest' }))
  await studio.script.saved()
  await studio.server.restart()

  const ahead = new Designer(await behind.page.context().newPage())
  await ahead.open(behind.page.url())
  await expect.poll(() => ahead.position('Chest')).toBeDefined()
  await expect(ahead.status).toHaveText('Saved')
  await expect.poll(() => countPieces(ahead)).toBe(1)
  // As when that tab gets one last message from the server before it notices.
  await behind.page.evaluate((id) => manyhands.room.scene.doc.getMap('names').set(id, 'Stale'), crate)
  await expect.poll(() => countPieces(ahead)).toBe(2)

  expect(await keptOf(ahead, crate)).toMatchObject({ name: 'Chest' })
})
