import { HttpClient } from '@manyhands/sdk/internal'
import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe.ts'
import { test } from './support/studio.ts'

test('a member makes a scene, sees its picture at home, and renames, duplicates and deletes it', async ({ studio }) => {
  const ada = await studio.arrive({ name: 'Ada' })
  const { page } = ada
  const { keyboard } = page
  const scenes = page.getByRole('listitem').getByRole('link')
  await page.goto(`${studio.origin}/#token=${(await studio.admin.createInvitation()).token}`)
  await expect(page.getByText('No scenes yet')).toBeVisible()
  await ada.button('Your name and colour').click()
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada L')
  await keyboard.press('Escape')
  await page.getByLabel('Name of the new scene').fill('Harbor')
  await keyboard.press('Enter')
  await ada.ready()
  await expect(page.getByRole('img', { name: 'Ada L' })).toBeVisible()

  const pictured = page.waitForResponse((response) => response.url().endsWith('/thumbnail') && response.ok())
  await ada.choose('Add', 'Box')
  await ada.button('Harbor').click()
  await page.route('**/api/scenes/*', (route) => route.abort(), { times: 1 })
  await keyboard.type('Harbour\n')
  await expect(page.getByRole('alert')).toContainText('Not renamed.')
  await keyboard.press('Enter')
  await expect(page).toHaveTitle('Harbour · Manyhands')

  await ada.button('Share').click()
  await page.getByLabel('Role').selectOption('Can comment')
  await ada.button('Create link').click()
  const link = await page.getByLabel('Link', { exact: true }).inputValue()
  await expectAccessible(ada, '[role="dialog"]')
  await keyboard.press('Escape')
  await pictured

  await page.getByRole('link', { name: 'All scenes' }).click()
  await expect(page.getByRole('listitem').locator('img')).toHaveJSProperty('naturalWidth', 480)
  await ada.choose('Actions for Harbour', 'Duplicate')
  await expect(scenes).toHaveCount(2)
  await ada.choose(`Actions for ${await scenes.first().textContent()}`, 'Rename')
  await keyboard.type('Docks\n')
  await expect(scenes).toHaveText(['Docks', 'Harbour'])
  await expectAccessible(ada)

  await ada.choose('Actions for Docks', 'Delete')
  await expect(ada.button('Cancel')).toBeFocused()
  await expectAccessible(ada, '[role="dialog"]')
  await keyboard.press('Enter')
  await expect(scenes).toHaveCount(2)
  await ada.choose('Actions for Docks', 'Delete')
  await ada.button('Delete scene').click()
  await expect(scenes).toHaveText(['Harbour'])

  await ada.open(link)
  await expect(page.getByRole('banner').getByText('Can comment')).toBeVisible()
  await expect(ada.button('Harbour')).toBeHidden()
  await ada.row('Box').click()
  await keyboard.press(']')
  await expect(page.getByLabel('Position X')).not.toBeEditable()
})

test('at home, a request that is repeated acts once, and one that fails says so and loses nothing', async ({
  studio,
}) => {
  const ada = await studio.arrive({ name: 'Ada' })
  const { page } = ada
  const { token } = await studio.admin.createInvitation()
  const member = new HttpClient(studio.server.url, token)
  const names = async () => (await member.listScenes()).scenes.map(({ name }) => name)
  await page.goto(`${studio.origin}/#token=${(await studio.admin.createLink(studio.scene)).token}`)
  await expect(page.getByText('ask whoever runs this server')).toBeVisible()
  await page.goto(`${studio.origin}/#token=${token}`)

  await test.step('a second Enter on Create scene, while the first scene is still opening', async () => {
    // An answer without content leaves the page where it is.
    await page.route('**/s/*', (route) => route.fulfill({ status: 204 }), { times: 1 })
    const opening = page.waitForRequest('**/s/*')
    await page.getByLabel('Name of the new scene').fill('Harbour')
    await ada.press('Enter')
    await opening
    await ada.press('Enter')
    await expect(ada.button('Create scene')).toBeDisabled()
    expect(await names()).toEqual(['Harbour'])
  })

  await test.step('a member whose scenes could not be listed is told that', async () => {
    await page.route('**/api/access', (route) =>
      route.request().headers().authorization === `Bearer ${token}` ? route.abort() : route.continue(),
    )
    await page.reload()
    await expect(page.getByRole('alert')).toContainText('could not be listed')
    await expect(page.getByText('ask whoever runs this server')).toBeHidden()
    await page.unrouteAll()
    await ada.button('Try again').click()
  })

  await test.step('a rename waits in its field if it fails, or if the card was out of date', async () => {
    await ada.choose('Actions for Harbour', 'Rename')
    const [{ id }] = (await member.listScenes()).scenes
    await page.route(`**/api/scenes/${id}`, (route) => route.abort(), { times: 1 })
    await page.keyboard.type('Docks\n')
    await expect(page.getByRole('alert')).toContainText('Not renamed.')
    await member.renameScene(id, 'Port')
    await ada.press('Enter')
    await expect(page.getByRole('alert')).toContainText('Someone has renamed it “Port”')
    expect(await names()).toEqual(['Port'])
    await ada.press('Enter')
    await expect.poll(names).toEqual(['Docks'])
  })
})
