import { update } from '@manyhands/sdk'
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

test('a stale offline move is refused, and one click applies it again', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const ada = await studio.join('Ada')
  await ada.page.evaluate(() => manyhands.room.disconnect())
  await ada.select('Crate')
  await ada.dragExactly('move-x', '2')
  studio.script.run(update(crate, { position: [0, 3, 0] }))
  await studio.script.saved()

  await ada.page.evaluate(() => manyhands.room.reconnect())
  await expect(ada.toasts).toContainText('Your change was not applied')
  expect(await ada.position('Crate')).toEqual([0, 3, 0])
  await ada.button('Apply again').click()
  await expect.poll(() => studio.script.scene.get(crate)?.position).toEqual([2, 0.5, 0])
  await expect(ada.toasts).toBeEmpty()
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

test('a hidden tab folds its copy without losing what another tab has added', async ({ studio }) => {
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

  await other.page.route('**/snapshot', (route) => route.abort())
  await other.page.routeWebSocket(/\/sync\//, (socket) => socket.close())
  await other.page.reload()
  await expect(other.status).toHaveText('Offline')
  const kept = await other.page.evaluate((id) => manyhands.room.scene.get(id), crate)
  expect(kept).toMatchObject({ name: 'Chest', properties: { notes: 'c'.repeat(200_000) } })
})
