import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe.ts'
import { test } from './support/studio.ts'

test('the palette, the menus and the key sheet all come from the commands', async ({ studio }) => {
  await studio.add('Crate')
  const ada = await studio.join('Ada')
  const { page } = ada
  const { keyboard, mouse } = page
  const menu = page.getByRole('menu')

  await ada.pointAt([0, 0.5, 0])
  await mouse.down({ button: 'right' })
  await ada.dragBy(12, 0)
  await ada.dragBy(-12, 0)
  await mouse.up({ button: 'right' })
  expect(await ada.selected()).toEqual([])
  await mouse.down({ button: 'right' })
  await mouse.up({ button: 'right' })
  await expect(menu).toBeVisible()
  expect(await ada.selected()).toEqual(['Crate'])
  await expectAccessible(ada)
  await menu.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(ada.row('Crate')).toBeHidden()

  await keyboard.press('Control+k')
  await keyboard.type('add sph')
  await expect(page.getByRole('option')).toHaveText([/^Add: Sphere/])
  await expectAccessible(ada, '[role="dialog"]')
  await keyboard.press('Enter')
  await expect(ada.row('Sphere')).toBeVisible()

  await ada.button('Main menu').click()
  await page.getByRole('menuitem', { name: 'Edit' }).click()
  await page.getByRole('menuitem', { name: 'Undo' }).click()
  await expect(ada.row('Sphere')).toBeHidden()

  await keyboard.press('Shift+?')
  const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' })
  await expect(sheet).toContainText('RedoCtrl+Shift+ZCtrl+Y')
  await expectAccessible(ada, '[role="dialog"]')
  await keyboard.press('Escape')
  await expect(page.getByLabel('3D viewport')).toBeFocused()
})

test('docks are resized and put away, and stay so; a Mac is shown its own keys', async ({ studio }) => {
  const ada = await studio.join('Ada', 'editor', {
    viewport: { width: 960, height: 400 },
    userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)',
  })
  const { page } = ada
  const [left, right] = [
    page.getByLabel('The left panel', { exact: true }),
    page.getByLabel('The right panel', { exact: true }),
  ]
  await expect(right).toBeVisible()
  await expectAccessible(ada)
  for (const name of ['Models', 'History', 'Comments']) {
    await page.getByRole('tab', { name, exact: true }).click()
    await expectAccessible(ada, '.dock')
  }

  await page.getByRole('separator', { name: 'Width of the left panel' }).hover()
  await page.mouse.down()
  await page.mouse.move(250, 200)
  await page.mouse.up()
  await ada.button('Right panel').click()
  await page.reload()
  await ada.ready()
  await expect(left).toHaveCSS('width', '250px')
  await expect(page.getByRole('tabpanel', { name: 'Models' })).toBeVisible()
  await expect(right).toBeHidden()

  await ada.button('Find a command').hover()
  await expect(page.getByRole('tooltip')).toHaveText('Find a command⌘K')
  await page.keyboard.press('Meta+k')
  await page.keyboard.type('inspector\n')
  await expect(page.getByRole('tabpanel', { name: 'Inspector' })).toBeVisible()
})
