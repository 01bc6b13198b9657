import { readFile } from 'node:fs/promises'
import { placeModel, remove, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { openHistory, WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

test('a checkpoint is previewed read-only, restored once nothing is held, and taken back', async ({ studio }) => {
  const { script, admin, scene } = studio
  const model = await admin.uploadModel(
    scene,
    'Statue.glb',
    new Blob([new Uint8Array(crateGlb({ color: [1, 0, 0, 1] }))]),
  )
  script.run(placeModel(model))
  const box = await studio.add('Box', { position: [2, 0.5, 0] })
  const statue = script.scene.all().find(({ content }) => content.kind === 'model')?.id ?? ''
  await admin.history(scene, () => undefined).createCheckpoint('With statue')
  script.run([remove(statue), update(box, { position: [-2, 0.5, 0] })])
  await script.saved()

  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const { page } = ada
  const banner = page.getByRole('region', { name: 'Preview' })
  await openHistory(ada, 'Checkpoints')
  await page.getByRole('button', { name: /^With statue/ }).click()
  await expect(ada.button('Delete…')).toBeHidden()
  await expect(ada.button('Fork…')).toBeHidden()
  await ada.button('Preview').click()
  await expect(banner).toContainText('Previewing “With statue”')
  await expect.poll(() => ada.hueAt([0, 0.3, 0.5])).toBe('red')

  await ada.click([2, 0.5, 0.5])
  await page.keyboard.press('Delete')
  expect(await ada.position('Box')).toEqual([-2, 0.5, 0])
  expect(script.scene.get(statue)).toBeUndefined()
  await page.keyboard.press('Escape')
  await expect(banner).toBeHidden()
  await expect.poll(() => ada.hueAt([0, 0.3, 0.5])).not.toBe('red')

  const grab = script.grab([box])
  await grab.granted
  await ada.button('Restore…').click()
  await ada.button('Restore').click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Script')
  expect(script.scene.get(statue)).toBeUndefined()
  grab.cancel()
  await expect.poll(() => page.evaluate((id) => manyhands.room.holder(id), box)).toBeUndefined()
  await ada.button('Restore').click()
  await expect.poll(() => script.scene.get(box)?.position).toEqual([2, 0.5, 0])
  await expect(page.getByRole('list', { name: 'Checkpoints' })).toContainText('Before a restore')

  const later = await studio.add('Later')
  await ada.button('Take back').click()
  await ada.button('Revert').click()
  await expect.poll(() => script.scene.get(box)?.position).toEqual([-2, 0.5, 0])
  expect([script.scene.get(statue), script.scene.get(later)?.name]).toEqual([undefined, 'Later'])
})

test('the admin exports a checkpoint, forks it and deletes it', async ({ studio }) => {
  const { script, admin, scene, server, origin } = studio
  const box = await studio.add('Old name')
  await admin.history(scene, () => undefined).createCheckpoint('Draft')
  script.run(update(box, { name: 'New name' }))
  const ada = await studio.arrive({ name: 'Ada', ...WITH_DOCKS })
  const { page } = ada
  await ada.open(`${origin}/s/${scene}#token=${server.adminToken}`)
  await openHistory(ada, 'Checkpoints')
  const draft = page.getByRole('button', { name: /^Draft/ })
  await draft.click()

  await ada.button('Export…').click()
  await page.getByLabel('Scene alone').check()
  const [download] = await Promise.all([page.waitForEvent('download'), ada.button('Download').click()])
  expect(await readFile(await download.path(), 'utf8')).toContain('Old name')
  await ada.button('Close').click()

  await ada.button('Fork…').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Second thoughts')
  await page.keyboard.press('Enter')
  await expect(ada.toasts).toContainText('Made the scene “Second thoughts”.')

  await ada.button('Delete…').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(draft).toBeHidden()

  await ada.button('Open').click()
  await expect(page).toHaveTitle(/^Second thoughts/)
  await expect(ada.row('Old name')).toBeVisible()
})
