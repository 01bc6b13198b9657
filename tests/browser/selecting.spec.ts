import { expect } from '@playwright/test'
import { test } from './support/studio.ts'

test('clicks and marquees pick whole props, go inside them, and pass over the pinned and the hidden', async ({
  studio,
}) => {
  const content = { kind: 'group' } as const
  await studio.add('Floor', { position: [0, -0.05, 0], scale: [9, 0.1, 9], pinned: true })
  const cart = await studio.add('Cart', { content, position: [-2, 0, 0] })
  const load = await studio.add('Load', { content, position: [0, 0, 0], parent: cart })
  await studio.add('Sack', { parent: load })
  await studio.add('Wheel', { parent: cart, position: [0, 0.5, 2] })
  await studio.add('Barrel', { position: [2, 0.5, 0] })
  await studio.add('Ghost', { position: [2, 0.5, 2], hidden: true })
  const ada = await studio.join('Ada')
  await ada.lookFrom([0, 7, 7])
  await ada.set('Settings', { 'Show the gizmo': false })

  await ada.click([-2, 1, 0])
  expect(await ada.selected()).toEqual(['Cart'])
  await ada.doubleClick([-2, 1, 0])
  expect(await ada.selected()).toEqual(['Load'])
  await ada.doubleClick([-2, 1, 0])
  expect(await ada.selected()).toEqual(['Sack'])
  await ada.click([-2, 1, 2])
  expect(await ada.selected()).toEqual(['Wheel'])
  await ada.press('Control+a')
  expect(await ada.selected()).toEqual(['Load', 'Wheel'])
  await ada.press('Escape')
  expect(await ada.selected()).toEqual(['Cart'])
  await ada.press('Escape')
  expect(await ada.selected()).toEqual([])

  await ada.press('Control+a')
  expect(await ada.selected()).toEqual(['Cart', 'Barrel'])
  await ada.click([2, 1, 2])
  expect(await ada.selected()).toEqual([])

  await ada.marquee([1.4, 1, -0.6], [2.8, 0, 2.6])
  expect(await ada.selected()).toEqual(['Barrel'])
  await ada.holding('Shift', () => ada.marquee([-2.6, 1, -0.6], [-1.4, 0, 0.6]))
  expect(await ada.selected()).toEqual(['Barrel', 'Cart'])
  await ada.holding('Control', () => ada.marquee([1.4, 1, -0.6], [2.6, 0, 0.6]))
  expect(await ada.selected()).toEqual(['Cart'])

  await ada.set('Settings', { 'Show the gizmo': true })
  await ada.select('Floor', 'Barrel')
  await ada.dragExactly('move-y', '1')
  await expect.poll(() => ada.position('Barrel')).toEqual([2, 1.5, 0])
  await ada.press('Delete')
  await expect(ada.toasts).toContainText('“Floor” is pinned in place.')
  expect(await ada.position('Barrel')).toBeUndefined()
  expect(await ada.position('Floor')).toEqual([0, -0.05, 0])
})
