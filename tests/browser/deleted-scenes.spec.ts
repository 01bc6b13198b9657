import { HttpClient } from '@manyhands/sdk/internal'
import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe.ts'
import { test } from './support/studio.ts'

test('a deleted scene says so, after a reload too, and its owner brings it back', async ({ studio }) => {
  await studio.add('Crate')
  const [ada, owner] = [await studio.join('Ada'), await studio.join('Bo', 'owner')]

  await studio.admin.deleteScene(studio.scene)

  await expect(ada.page.getByRole('alert')).toContainText('This scene has been deleted.')
  await expect(ada.page.getByRole('alert').getByRole('link', { name: 'Go to the home page' })).toBeVisible()
  for (const { page } of [ada, owner]) {
    await page.reload()
    await expect(page.getByRole('heading')).toHaveText('This scene has been deleted')
    await expect(page.getByRole('link', { name: 'Go to the home page' })).toBeVisible()
  }
  await expect(ada.button('Bring back Test')).toBeHidden()
  await expectAccessible(owner)

  await owner.button('Bring back Test').click()
  await expect(owner.row('Crate')).toBeVisible()
  await ada.page.reload()
  await expect(ada.row('Crate')).toBeVisible()
})

test('the home page lists deleted scenes, brings one back, and deletes another for good', async ({ studio }) => {
  const ada = await studio.arrive({ name: 'Ada' })
  const { page } = ada
  const { token } = await studio.admin.createInvitation()
  const member = new HttpClient(studio.server.url, token)
  for (const name of ['Harbour', 'Docks', 'Castle']) await member.createScene(name)
  const cards = page.getByRole('listitem').getByRole('link')
  await page.goto(`${studio.origin}/#token=${token}`)

  for (const name of ['Harbour', 'Docks']) {
    await ada.choose(`Actions for ${name}`, 'Delete')
    await ada.button('Delete scene').click()
    await expect(cards.filter({ hasText: name })).toBeHidden()
  }
  await page.getByText('Recently deleted (2)').click()
  await expectAccessible(ada)
  await ada.button('Bring back Harbour').click()
  await expect(cards).toHaveText(['Castle', 'Harbour'])
  await ada.button('Delete for good: Docks').click()
  await expect(ada.button('Cancel')).toBeFocused()
  await ada.button('Delete for good').click()

  await expect(page.getByText('Recently deleted')).toBeHidden()
  expect(await member.listDeletedScenes()).toEqual({ scenes: [] })
})
