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
