import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { test } from './support/studio.ts'

test('things are copied, nudged, lined up, dropped, grouped and measured', async ({ studio }) => {
  await studio.add('Crate', { position: [-2, 0.5, 0] })
  await studio.add('Ramp', { content: { kind: 'ramp' }, position: [0, 1, -4], scale: [2, 2, 4] })
  const ada = await studio.join('Ada')
  const { keyboard } = ada.page
  const saved = () => expect(ada.status).toHaveText('Saved')
  await ada.lookFrom([1, 6, 8])
  await ada.click([-2, 1, 0])

  await test.step('Alt-drag makes a copy in one step, and none if cancelled', async () => {
    await ada.holding('Alt', () => ada.grab('move-x'))
    await ada.dragBy(30, 0)
    expect(await ada.selected()).toEqual(['Crate 2'])
    await ada.press('Escape')
    await ada.release()
    expect([await ada.selected(), await ada.position('Crate 2')]).toEqual([['Crate'], undefined])

    await ada.holding('Alt', () => ada.grab('move-x'))
    await ada.dragBy(30, 0)
    await ada.press('4', 'Enter')
    await ada.release()
    await saved()
    await ada.press('Control+z')
    expect(await ada.position('Crate 2')).toBeUndefined()
    await ada.press('Control+y')
    expect(await ada.position('Crate 2')).toEqual([2, 0.5, 0])
  })

  await test.step('a held arrow key is one step', async () => {
    await ada.click([2, 1, 0])
    // The copy goes as far again as the last one did, to x = 6.
    await ada.press('Control+d', ...Array(5).fill('Shift+ArrowLeft'))
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('ArrowDown')
    await keyboard.up('ArrowDown')
    await saved()
    expect(await ada.position('Crate 3')).toEqual([1, 0.5, 0.3])
    await ada.press('Control+z')
    expect(await ada.position('Crate 3')).toEqual([1, 0.5, 0])
    await ada.press('PageUp')
    await saved()
  })

  await test.step('align, distribute and group', async () => {
    await ada.select('Crate', 'Crate 2', 'Crate 3')
    await ada.button('Align and distribute').click()
    await ada.button('Align bottoms on Y').click()
    await ada.button('Space evenly on X').click()
    expect(await ada.position('Crate 3')).toEqual([0, 0.5, 0])
    await ada.button('Align and distribute').click()
    await expect(ada.page.getByRole('dialog')).toBeHidden()
    await ada.press('Control+g')
    expect(await ada.selected()).toEqual(['Group'])
    await ada.press('Control+Shift+g')
    expect((await ada.selected()).sort()).toEqual(['Crate', 'Crate 2', 'Crate 3'])
  })

  await test.step('a drop lands on the slope itself, not on its box', async () => {
    await ada.select('Crate 3')
    await ada.dragExactly('move-y', '3')
    await ada.lookFrom([4, 6, 6], [0, 3, -1])
    await ada.dragExactly('move-z', '-4')
    await saved()
    expect(await ada.position('Crate 3')).toEqual([0, 3.5, -4])
    await ada.press('g')
    expect(await ada.position('Crate 3')).toEqual([0, expect.closeTo(1.75, 1), -4])
  })

  await test.step('the tape catches on corners', async () => {
    await ada.lookFrom([1, 6, 8])
    await ada.press('m')
    await ada.click([-1.55, 1, 0.45])
    await ada.click([1.55, 1, 0.45])
    await expect(ada.page.getByLabel('Distance')).toHaveText('3.00 m')
    await ada.press('Escape')
    await expect(ada.page.getByLabel('Distance')).toBeHidden()
  })
})

test('a model is cut from one scene and pasted into another, over plain HTTP', async ({ studio }) => {
  const ada = await studio.join('Ada')
  await ada.dropFile('Cargo.glb', Buffer.from(crateGlb({ color: [1, 0, 0, 1] })), await ada.pixelOf([0, 0, 0]))
  await expect.poll(() => ada.selected()).toEqual(['Cargo'])
  await ada.page.locator('.viewport canvas').focus()
  await ada.press('Control+x')
  expect(await ada.position('Cargo')).toBeUndefined()
  await expect(ada.status).toHaveText('Saved')

  await studio.open()
  await ada.open((await studio.link('editor')).url)
  await ada.lookFrom([4, 4, 6])
  await ada.press('Control+v')
  await expect.poll(() => ada.selected()).toEqual(['Cargo'])
  await ada.press('Escape')
  await expect.poll(() => ada.hueAt([0, 0.5, 0.5])).toBe('red')
})

test('a light lights the scene, and a camera can be picked and looked through', async ({ studio }) => {
  await studio.add('Floor', { content: { kind: 'box', color: '#888888' }, position: [0, -0.05, 0], scale: [9, 0.1, 9] })
  await studio.add('Lamp', { content: { kind: 'light', type: 'point', color: '#ff0000' }, position: [-2, 1, 1] })
  const ada = await studio.join('Ada')
  await expect.poll(() => ada.hueAt([-2, 0, 1])).toBe('red')
  await ada.click([-2, 1, 1])
  expect(await ada.selected()).toEqual(['Lamp'])
  await ada.press('h')
  await expect.poll(() => ada.hueAt([-2, 0, 1])).toBe('pale')

  await ada.lookFrom([0, 4, 6], [0, 0, 0])
  await ada.choose('Add', 'Camera')
  await ada.press('Escape')
  await ada.click([0, 1.6, 0])
  expect(await ada.selected()).toEqual(['Camera'])
  const middle = await ada.pixelOf([0, 0, 0])
  await ada.press('0')
  await expect(ada.page.getByText('Looking through “Camera”')).toBeVisible()
  expect(await ada.pixelOf([0, 1.6, -9])).toEqual(middle.map((px) => expect.closeTo(px, 0)))
  await ada.press('Escape')
  await expect(ada.page.getByText('Looking through')).toBeHidden()
  expect(await ada.selected()).toEqual(['Camera'])
})
