import { add } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { test } from './support/studio.ts'

test('clicks select, and shapes are added, deleted and brought back', async ({ studio }) => {
  await studio.add('Twin', { position: [-2, 0.5, 0] })
  await studio.add('Mirrored', {
    position: [2, 0.5, -2],
    scale: [-1, 1, 1],
    content: { kind: 'box', color: '#ff0000' },
  })
  const ada = await studio.join('Ada')
  const { keyboard } = ada.page
  await expect.poll(() => ada.hueAt([2, 0.5, -1.5])).toBe('red')

  await ada.click([-2, 0.5, 0])
  await keyboard.down('Shift')
  await ada.click([2, 0.5, -2])
  await keyboard.up('Shift')
  expect(await ada.selected()).toEqual(['Twin', 'Mirrored'])
  await ada.row('Twin').click({ modifiers: ['Control'] })
  expect(await ada.selected()).toEqual(['Mirrored'])
  await ada.click([0, 0, 2])
  expect(await ada.selected()).toEqual([])

  await ada.choose('Add', 'Stairs')
  await expect(ada.row('Stairs')).toHaveAttribute('aria-selected', 'true')
  expect((await ada.position('Stairs'))?.[1]).toBe(0.5)
  await keyboard.press('Delete')
  await expect(ada.row('Stairs')).toBeHidden()
  await keyboard.press('Control+z')
  await expect(ada.row('Stairs')).toBeVisible()
  await keyboard.press('Control+Shift+z')
  await expect(ada.row('Stairs')).toBeHidden()

  const before = await ada.pixelOf([2, 0, 0])
  await ada.page.mouse.down({ button: 'right' })
  await ada.dragBy(80, 0)
  await ada.page.mouse.up({ button: 'right' })
  await expect.poll(async () => Math.abs((await ada.pixelOf([2, 0, 0]))[1] - before[1])).toBeGreaterThan(10)
})

test('the tree keeps only the rows in sight, and goes to what is selected', async ({ studio }) => {
  const parent = await studio.add('Yard', { content: { kind: 'group' } })
  studio.script.run(
    Array.from({ length: 1_000 }, (_, at) => add({ name: `Spot ${at}`, content: { kind: 'group' }, parent })),
  )
  await studio.script.saved()
  const ada = await studio.join('Ada')

  await ada.select('Spot 700')
  await expect(ada.row('Spot 700')).toBeInViewport()
  expect(await ada.page.getByRole('treeitem').count()).toBeLessThan(50)
  await ada.page.getByRole('tree').press('ArrowDown')
  expect(await ada.selected()).toEqual(['Spot 701'])
})

test('names stay text', async ({ studio }) => {
  const markup = '<img src=x onerror=alert(1)>'
  const crate = await studio.add(markup)
  const ada = await studio.join('Ada', 'owner')
  const rival = await studio.connect(markup)
  await studio.admin.createLink(studio.scene, { label: markup })
  await rival.grab([crate]).granted

  await ada.row(markup).click()
  await expect(ada.labels).toHaveText(markup)
  await expect(ada.page.getByText(`${markup} is holding “${markup}”`)).toBeVisible()
  await ada.page.keyboard.press('Delete')
  await expect(ada.toasts).toContainText(`${markup} is moving it`)
  await ada.button('Share').click()
  await expect(ada.page.getByRole('listitem').getByText(markup)).toBeVisible()
  await expect(ada.page.locator('img[src="x"]')).toHaveCount(0)
})
