import type { Pixel, Vec3 } from '@manyhands/gizmo-core'
import { expect } from '@playwright/test'
import type { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

const near = (pixel: Pixel) => pixel.map((px) => expect.closeTo(px, -0.5))

/** How far apart two world points are on screen. */
async function span(designer: Designer, from: Vec3, to: Vec3) {
  const [a, b] = [await designer.pixelOf(from), await designer.pixelOf(to)]
  return Math.hypot(a[0] - b[0], a[1] - b[1])
}

test('the camera zooms to the pointer, flies, looks along axes, and then rests', async ({ studio }) => {
  await studio.add('Crate')
  const ada = await studio.join('Ada')
  const { mouse, keyboard } = ada.page
  const metre = () => span(ada, [0, 0, 0], [1, 0, 0])

  await test.step('zoom', async () => {
    await ada.lookFrom([0, 0.5, 8])
    const [before, spot] = [await metre(), await ada.pixelOf([2, 0, 0])]
    await ada.pointAt([2, 0, 0])
    await mouse.wheel(0, -200)
    await expect.poll(metre).toBeGreaterThan(before * 1.3)
    expect(await ada.pixelOf([2, 0, 0])).toEqual(near(spot))

    // The crate is far beyond the target.
    await ada.lookFrom([0, 0.5, 8], [0, 0.5, 7.5])
    await ada.pointAt([0, 0.5, 0])
    await mouse.wheel(0, -400)
    await expect.poll(metre).toBeGreaterThan(before * 1.2)
  })

  await test.step('fly, without the keys choosing a gizmo or the button opening a menu', async () => {
    await ada.lookFrom([0, 0.5, 30])
    const before = await metre()
    await mouse.down({ button: 'right' })
    await ada.holding('s', () => expect.poll(metre).toBeLessThan(before * 0.9))
    await expect(ada.button('Snap')).toHaveAttribute('aria-pressed', 'false')
    const [x] = await ada.pixelOf([0, 0.5, 0])
    await ada.dragBy(40, 0)
    expect((await ada.pixelOf([0, 0.5, 0]))[0]).toBeLessThan(x - 40)
    await mouse.up({ button: 'right' })
    await expect(ada.page.getByRole('menu')).toBeHidden()
  })

  await test.step('axis views', async () => {
    await ada.lookFrom([4, 4, 6])
    await keyboard.press('Shift+T')
    await expect.poll(() => span(ada, [2, 0, 2], [2, 3, 2])).toBeLessThan(0.1)
    await ada.button('Right side view').click()
    await expect.poll(() => span(ada, [0, 1, 2], [3, 1, 2])).toBeLessThan(0.1)
    await ada.pointAt([0, 0, 2])
    await mouse.down({ button: 'right' })
    await ada.dragBy(40, 20)
    await mouse.up({ button: 'right' })
    await expect(ada.button('Perspective')).toBeVisible()
  })

  const framesAskedFor = () =>
    ada.page.evaluate(async () => {
      const request = requestAnimationFrame
      let count = 0
      window.requestAnimationFrame = (callback) => ++count && request(callback)
      for (let frame = 0; frame < 10; frame++) await new Promise(request)
      window.requestAnimationFrame = request
      return count
    })
  await expect.poll(framesAskedFor).toBe(0)
})

test('fingers tap, orbit and pinch', async ({ studio }) => {
  await studio.add('Crate')
  const ada = await studio.join('Ada', 'editor', { hasTouch: true })
  const screen = await ada.page.context().newCDPSession(ada.page)
  async function swipe(...fingers: [from: Pixel, to: Pixel][]) {
    const at = (share: number) =>
      fingers.map(([from, to], id) => ({
        id,
        x: from[0] + (to[0] - from[0]) * share,
        y: from[1] + (to[1] - from[1]) * share,
      }))
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) })
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) })
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }

  await ada.lookFrom([0, 0.5, 8])
  const [x, y] = await ada.pixelOf([0, 0.5, 0])
  await ada.page.touchscreen.tap(x, y)
  await expect.poll(() => ada.selected()).toEqual(['Crate'])

  const low = y + 110
  const at = (right: number): Pixel => [x + right, low]
  const height = () => span(ada, [0, 0, 0], [0, 1, 0])
  const before = await height()
  await swipe([at(-30), at(-100)], [at(30), at(100)])
  await expect.poll(height).toBeGreaterThan(before * 1.3)

  await ada.lookFrom([0, 0.5, 8])
  await swipe([at(-120), at(-20)])
  await expect.poll(() => span(ada, [0, 0.5, 0], [0, 0.5, 1])).toBeGreaterThan(20)
  expect(await ada.selected()).toEqual(['Crate'])
})

test('people see where others are and what they point at, and follow them', async ({ studio }) => {
  await studio.add('Crate')
  const ada = await studio.join('Ada')
  const ben = await studio.join('Ben', 'viewer', { color: '#ffa040' })
  const corner: Vec3 = [1, 0, 1]
  async function markOf(kind: string) {
    const box = await ada.page.locator(`.presence-${kind}`).filter({ hasText: 'Ben' }).boundingBox()
    return box && [box.x, box.y]
  }

  await ben.lookFrom([-3, 1.5, 1])
  await ben.pointAt([0, 1, 0])
  await expect.poll(() => markOf('camera')).toEqual(near(await ada.pixelOf([-3, 1.5, 1])))
  await expect.poll(() => markOf('pointer')).toEqual((await ada.pixelOf([0, 1, 0])).map((px) => expect.closeTo(px, -1)))
  await ben.page.mouse.down()
  await ben.dragTo(corner)
  await expect(ben.page.locator('.marquee')).toBeVisible()
  await expect.poll(() => markOf('pointer')).toEqual((await ada.pixelOf(corner)).map((px) => expect.closeTo(px, -1)))
  await ben.release()

  await ada.button('Follow Ben (guest)').click()
  await expect(ada.page.locator('.follow-frame')).toHaveCSS('border-color', 'rgb(255, 160, 64)')
  await ben.lookFrom([3, 5, -4])
  await expect.poll(() => ada.pixelOf(corner)).toEqual(near(await ben.pixelOf(corner)))
  await ada.pointAt(corner)
  await ada.page.mouse.wheel(0, 300)
  await expect(ada.page.getByText('Following Ben')).toBeHidden()

  await ada.button('Who is here').click()
  await ada.button('Go to Ben (guest)').click()
  await expect.poll(() => ada.pixelOf(corner)).toEqual(near(await ben.pixelOf(corner)))
})
