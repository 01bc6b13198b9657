import { add, remove, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { openHistory, WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

test('a designer branches a level, chooses a conflict in 3D, merges, and takes the merge back', async ({ studio }) => {
  const { script } = studio
  const [crate, barrel] = [await studio.add('Crate'), await studio.add('Barrel', { position: [0, 0.5, -3] })]
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const { page } = ada
  await ada.lookFrom([0, 5, 11])
  const view = await ada.pixelOf([1, 0, 1])

  await ada.choose('Main', 'New branch…')
  await page.getByLabel('Name', { exact: true }).fill('Wider')
  await ada.button('Create branch').click()
  await expect(ada.button('Branch of Test')).toBeVisible()
  await expect.poll(() => ada.pixelOf([1, 0, 1])).toEqual(view.map((pixels) => expect.closeTo(pixels, 0)))

  await ada.select('Crate')
  await ada.dragExactly('move-x', '2')
  const bo = await studio.connect('Bo', new URL(page.url()).pathname.split('/').at(-1))
  const pillar = add({ name: 'Pillar', content: { kind: 'cylinder' }, position: [3, 0.5, -3] })
  bo.run([remove(barrel), pillar])
  script.run([update(crate, { position: [-2, 0.5, 0] }), pillar])
  await Promise.all([bo.saved(), script.saved()])

  await ada.button('Branch of Test').click()
  await expect(page.getByRole('menuitem', { name: /^Test/ }).getByRole('img', { name: 'Script' })).toBeVisible()
  await page.getByRole('menuitem', { name: 'Review and merge…' }).click()
  await expect(page.getByRole('list', { name: 'Changes' })).toContainText('deleted “Barrel”')
  await expect(page.getByRole('list', { name: 'New problems' })).toContainText('Pillar')
  await expect(ada.button('Merge')).toBeDisabled()
  await expect.poll(() => ada.hueAt([0, 0.5, -2.5])).toBe('red')

  await page.getByRole('button', { name: /^Both sides changed the position of “Crate”/ }).click()
  await ada.lookFrom([0, 5, 11])
  await expect.poll(() => ada.hueAt([2.25, 0.5, 0.5])).toBe('pink')
  expect(await ada.hueAt([-2.25, 0.5, 0.5])).toBe('cyan')
  const tag = page.locator('.version-tag').getByRole('button', { name: /^Branch · Ada/ })
  await tag.click()
  await expect(ada.button('Merge')).toBeEnabled()
  expect(await ada.position('Crate')).toEqual([2, 0.5, 0])

  script.run(update(crate, { position: [-1, 0.5, 0] }))
  await expect(ada.toasts).toContainText('choose again')
  await expect(ada.button('Merge')).toBeDisabled()
  await tag.click()

  await ada.button('Comment').click()
  await ada.click([2, 0.8, 0.5])
  await page.getByLabel('Add a comment').fill('Better here')
  await ada.press('Enter')
  await expect(page.getByRole('button', { name: /^Comment by Ada/ })).toBeVisible()

  await ada.button('Merge').click()
  await expect.poll(() => script.scene.get(crate)?.position).toEqual([2, 0.5, 0])
  await ada.button('Open it').click()
  await expect(ada.button('Main')).toBeVisible()
  await openHistory(ada, 'Activity')
  await page
    .getByRole('button', {
      name: /^Ada \(guest\) moved.*Merged “Wider”, with work by (Ada \(guest\) and Bo|Bo and Ada \(guest\))/,
    })
    .click()
  await ada.button('Take back…').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Take back' }).click()
  await expect.poll(() => script.scene.all().map(({ name }) => name)).toEqual(['Crate', 'Barrel', 'Pillar'])

  await page.getByRole('link', { name: 'All scenes' }).click()
  await expect(page.getByRole('list', { name: 'Branches of Test' })).toContainText('Wider')
  await ada.choose('Actions for Wider', 'Archive')
  await page.getByText('1 archived').click()
  await page.getByRole('link', { name: 'Wider' }).click()
  await expect(ada.button('Branch of Test')).toBeVisible()
})
