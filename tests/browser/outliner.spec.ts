import type { LiveRoom } from '@manyhands/sdk/internal'
import { expect } from '@playwright/test'
import type { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

/** A point on a row, so far from its top to its bottom. */
async function spotOn(designer: Designer, name: string, down = 0.5) {
  const { x = 0, y = 0, height = 0 } = (await designer.row(name).boundingBox()) ?? {}
  return { x: x + 60, y: y + height * down }
}

/** Without letting go. */
async function carry(designer: Designer, name: string, onto: string, down?: number) {
  const { mouse } = designer.page
  const [from, to] = [await spotOn(designer, name), await spotOn(designer, onto, down)]
  await mouse.move(from.x, from.y)
  await mouse.down()
  await mouse.move(to.x, to.y, { steps: 2 })
}

test('the tree is rearranged, searched and edited by mouse and by keyboard', async ({ studio }) => {
  const table = await studio.add('Table', { position: [2, 0.5, 0], scale: [2, 2, 2] })
  const cup = await studio.add('Cup', { position: [2, 2, 0] })
  await studio.add('Café chair')
  await studio.add('Rug')
  const stored = (id: string) => studio.script.scene.get(id)
  const ada = await studio.join('Ada')
  const { page } = ada
  const { keyboard } = page
  const rows = page.getByRole('treeitem')

  await carry(ada, 'Cup', 'Table')
  await ada.release()
  await expect.poll(() => stored(cup)?.parent).toBe(table)
  expect(studio.script.scene.worldMatrix(cup)?.slice(12, 15)).toEqual([2, 2, 0])
  await carry(ada, 'Table', 'Cup')
  await expect(page.getByText('“Table” cannot go inside itself')).toBeVisible()
  await keyboard.press('Escape')
  await ada.release()
  await carry(ada, 'Rug', 'Table', 0.1)
  await ada.release()
  await expect(rows).toHaveText(['Rug', 'Table', 'Cup', 'Café chair'])

  await ada.row('Café chair').click({ modifiers: ['Shift'] })
  expect(await ada.selected()).toEqual(['Rug', 'Table', 'Cup', 'Café chair'])
  await keyboard.press('Shift+ArrowUp')
  expect(await ada.selected()).toEqual(['Rug', 'Table', 'Cup'])
  await keyboard.press('Home')
  await keyboard.press('Alt+ArrowDown')
  await expect(rows).toHaveText(['Table', 'Cup', 'Rug', 'Café chair'])
  await keyboard.press('Alt+ArrowRight')
  await expect(ada.row('Rug')).toHaveAttribute('aria-level', '2')

  // Each of these letters is also a command's key.
  await keyboard.press('F2')
  await keyboard.type('Wool [h]?\n')
  await expect(page.getByRole('tree')).toBeFocused()
  await keyboard.press('Control+f')
  await keyboard.type('CAFE')
  await expect(rows).toHaveText(['Café chair'])
  await keyboard.press('Control+a')
  await keyboard.type('cup\n')
  await expect(rows).toHaveText(['Table', 'Cup'])
  await keyboard.press('h')
  await ada.row('Cup').hover()
  await ada.row('Cup').getByRole('button', { name: 'Pin in place' }).click()
  await expect.poll(() => stored(cup)).toMatchObject({ hidden: true, pinned: true })
  await ada.button('Clear the search').click()
  await expect(rows).toHaveText(['Table', 'Cup', 'Wool [h]?', 'Café chair'])
  expect(studio.script.scene.all().filter(({ hidden }) => hidden)).toHaveLength(1)

  await ada.row('Café chair').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Rename' }).click()
  await expect(page.getByLabel('New name')).toBeFocused()
  await keyboard.type('Stool\n')
  await expect(ada.row('Stool')).toBeVisible()
  await keyboard.press('ContextMenu')
  await expect(page.getByRole('menuitem', { name: 'Rename' })).toBeVisible()
  await keyboard.press('Escape')
  await expect(page.getByRole('tree')).toBeFocused()
  await ada.row('Stool').getByText('Stool').dblclick()
  await expect(page.getByLabel('New name')).toBeFocused()
  await keyboard.type('Bench')
  await keyboard.press('Escape')
  await expect(ada.row('Stool')).toBeVisible()

  const script = studio.script as LiveRoom
  script.people.update({ selection: [table] })
  await expect(ada.row('Table').getByRole('img', { name: 'Selected by Script' })).toBeVisible()
  script.grab([table])
  await expect(ada.row('Table').getByRole('img', { name: 'Held by Script' })).toBeVisible()
})

test('on a tablet a resting finger drags a row or opens its menu, and the docks take turns', async ({ studio }) => {
  const table = await studio.add('Table')
  const cup = await studio.add('Cup')
  const ada = await studio.join('Ada', 'editor', {
    viewport: { width: 768, height: 600 },
    hasTouch: true,
    isMobile: true,
  })
  const { page } = ada
  const screen = await page.context().newCDPSession(page)
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints })
  const restOn = async (name: string) => {
    await touch('touchStart', await spotOn(ada, name))
    await expect(ada.row(name)).toHaveAttribute('aria-selected', 'true')
  }

  await restOn('Cup')
  await touch('touchMove', await spotOn(ada, 'Table'))
  await touch('touchEnd')
  await expect.poll(() => studio.script.scene.get(cup)?.parent).toBe(table)

  await restOn('Table')
  await touch('touchEnd')
  await page.getByRole('menuitem', { name: 'Delete' }).tap()
  await expect(page.getByText('Nothing here yet')).toBeVisible()

  await ada.button('Right panel').tap()
  await expect(page.getByText('Nothing selected')).toBeVisible()
  await expect(page.getByRole('tree')).toBeHidden()
  expect((await page.locator('.viewport').boundingBox())?.width).toBeGreaterThan(768 / 2)
})
