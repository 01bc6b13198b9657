import type { Pixel } from '@manyhands/gizmo-core'
import { expect } from '@playwright/test'
import { test } from './support/studio.ts'

const START = [0, 0.5, 0]

test('a drag goes on outside the viewport, and is undone by whatever interrupts it', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const ada = await studio.join('Ada')
  const { page } = ada
  await ada.select('Crate')

  const interruptions = {
    Escape: () => page.keyboard.press('Escape'),
    'the right button': () => page.mouse.down({ button: 'right' }).then(() => page.mouse.up({ button: 'right' })),
    'losing the focus': () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    'an owner breaking the lock': () => studio.script.breakLock(crate),
  }
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await test.step(name, async () => {
      await ada.grab('move-x')
      await ada.dragBy(40, 0)
      await expect.poll(() => studio.script.shown(crate)?.position[0]).toBeGreaterThan(0.2)
      await interrupt()
      await expect(ada.labels).toHaveCount(0)
      await ada.dragBy(20, 0)
      await ada.release()
      expect(await ada.position('Crate')).toEqual(START)
      await expect.poll(() => studio.script.holder(crate)).toBeUndefined()
    })
  }
  await expect(ada.toasts).toContainText('lock')
  await expect(ada.button('Undo')).toBeDisabled()

  await ada.grab('move-x')
  await page.mouse.move(40, 200)
  await ada.release()
  await expect.poll(() => studio.script.scene.get(crate)?.position[0]).toBeLessThan(-3)
})

test('a drag ends when its target is deleted', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const ada = await studio.join('Ada')
  await ada.select('Crate')
  // Offline, she holds no lock, so the crate can be deleted under her.
  await ada.page.evaluate(() => manyhands.room.disconnect())
  await ada.grab('move-x')
  await ada.dragBy(40, 0)
  await studio.remove(crate)
  await ada.page.evaluate(() => manyhands.room.reconnect())

  await expect(ada.toasts).toContainText('“Crate” was deleted')
  await expect(ada.labels).toHaveCount(0)
  await ada.release()
  expect(await ada.selected()).toEqual([])
  await expect(ada.status).toHaveText('Saved')
})

test('a finger or a pen drags; a second finger is ignored, and a cancelled touch changes nothing', async ({
  studio,
}) => {
  await studio.add('Crate')
  const ada = await studio.join('Ada', 'editor', { hasTouch: true })
  const input = await ada.page.context().newCDPSession(ada.page)
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...fingers: Pixel[]) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) })
  const height = async () => (await ada.position('Crate'))?.[1]

  await ada.page.touchscreen.tap(...(await ada.pixelOf([0, 0.5, 0])))
  await expect.poll(() => ada.selected()).toEqual(['Crate'])
  const origin = await ada.pixelOf([0, 0, 0])
  const [x, y] = await ada.pixelOf('move-y')

  // Too far from the arm for a mouse.
  await touch('touchStart', [x - 14, y - 12])
  await touch('touchMove', [x - 14, y - 50])
  await expect.poll(height).toBeGreaterThan(0.8)
  await touch('touchCancel')
  await expect.poll(height).toBe(0.5)

  await touch('touchStart', [x, y])
  await touch('touchMove', [x, y - 40])
  await expect.poll(height).toBeGreaterThan(0.8)
  const lifted = await height()
  await touch('touchStart', [x, y - 40], [x + 150, y])
  await touch('touchMove', [x, y - 40], [x + 220, y + 90])
  await touch('touchEnd')
  await expect(ada.button('Undo')).toBeEnabled()
  expect(await height()).toBe(lifted)
  expect(await ada.pixelOf([0, 0, 0])).toEqual(origin)

  const [penX, penY] = await ada.pixelOf('move-y')
  for (const [type, down] of [
    ['mousePressed', 0],
    ['mouseMoved', 30],
    ['mouseReleased', 30],
  ] as const) {
    await input.send('Input.dispatchMouseEvent', {
      type,
      x: penX,
      y: penY + down,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
    })
  }
  await expect.poll(height).toBeLessThan(lifted ?? 0)
})
