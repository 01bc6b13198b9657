import type { Vec3 } from '@manyhands/gizmo-core'
import type { LiveRoom } from '@manyhands/sdk/internal'
import { expect } from '@playwright/test'
import type { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

const ROOMY = { viewport: { width: 880, height: 640 } }

async function drag(designer: Designer, from: Vec3, to: Vec3) {
  await designer.grab(from)
  await designer.dragTo(to)
  await designer.release()
}

/** Each key, click and drag is one. */
const countGestures = ({ page }: Designer) =>
  page.evaluateHandle(() => {
    const tally = { count: 0 }
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => tally.count++, { capture: true })
    return tally
  })

test('a room with a doorway, a window and stairs takes 12 gestures at most, and can be walked through', async ({
  studio,
}) => {
  const ada = await studio.join('Ada', 'editor', ROOMY)
  const fetched: string[] = []
  ada.page.on('request', (request) => fetched.push(request.url()))
  const shapeOf = (name: string) => studio.script.scene.all().find((entity) => entity.name === name)?.shape
  await ada.lookFrom([0, 12, 6], [0, 1.5, 0])
  const tally = await countGestures(ada)
  const gestures = () => tally.evaluate(({ count }) => count)

  await ada.press('v')
  await drag(ada, [-3, 0, -2], [3, 0, 2])
  await expect.poll(() => [1, 2, 3, 4].map((wall) => shapeOf(`Wall ${wall}`)?.size?.[0])).toEqual([6, 4, 6, 4])
  expect(fetched.filter((url) => url.includes('manifold'))).toEqual([])

  const beforeDoor = await gestures()
  await ada.press('u')
  await drag(ada, [-2.5, 2, 2.1], [-1.5, -0.3, 2.1])
  await expect.poll(() => shapeOf('Hole')).toEqual({ size: [1, 2, 0.2], hole: true })
  expect((await gestures()) - beforeDoor).toBe(2)

  await drag(ada, [0.5, 2, 2.1], [2, 1, 2.1])
  await ada.button('Stairs').click()
  await drag(ada, [-2.5, 0, 0], [-1.5, 0, -2])
  await ada.click([-1.5, 1.5, -2])
  await ada.press('Escape')
  await expect.poll(() => shapeOf('Stairs')).toEqual({ size: [1, 1.5, 2], stepHeight: 0.2 })
  expect(shapeOf('Hole 2')?.size).toEqual([1.5, 1, 0.2])
  expect(await gestures()).toBeLessThanOrEqual(12)

  await ada.lookFrom([-2, 8, 10], [-2, 0, 2])
  await ada.pointAt([-2, 0, 3.5])
  await ada.press('Shift+W')
  const { people, cameraPresences } = studio.script as LiveRoom
  const feet = () => {
    const eyes = cameraPresences.of(people.others.find(({ name }) => name === 'Ada')?.id ?? -1)
    return eyes?.eyeHeight && { y: eyes.position[1] - eyes.eyeHeight, z: eyes.position[2] }
  }
  const at = (y: number, z: number) => ({ y: expect.closeTo(y, 1), z: expect.closeTo(z, 1) })
  await expect.poll(feet).toEqual(at(0, 3.5))
  // The top step is against the far wall.
  await ada.holding('w', () => expect.poll(feet).toEqual(at(1.5, -1.6)))
})

test('a colleague sees a doorway slide and its wall grow, before either is let go', async ({ studio }) => {
  await studio.add('Backdrop', {
    content: { kind: 'box', color: '#00c000' },
    shape: { size: [30, 12, 1] },
    position: [0, 2, -3],
  })
  const red = { kind: 'box', color: '#ff0000' } as const
  const wall = await studio.add('Wall', { content: red, shape: { size: [6, 3, 0.2] }, position: [0, 1.5, 0] })
  await studio.add('Door', { parent: wall, shape: { size: [1, 2, 0.2], hole: true }, position: [-1, -0.5, 0] })
  const [ada, viewer] = [await studio.join('Ada', 'editor', ROOMY), await studio.join('Vic', 'viewer')]
  for (const designer of [ada, viewer]) await designer.lookFrom([0, 1.5, 9], [0, 1.5, 0])
  const seen = async (...xs: number[]) => {
    const hues = []
    for (const x of xs) hues.push((await viewer.hueAt([x, 1.7, 0.1])) === 'red' ? 'wall' : 'open')
    return hues
  }
  await expect.poll(() => seen(-1.2, 0.8, 3.6)).toEqual(['open', 'wall', 'open'])

  await ada.click([-1, 1.7, 0.1])
  expect(await ada.selected()).toEqual(['Door'])
  await ada.grab('move-x')
  await ada.page.keyboard.type('2')
  await expect.poll(() => seen(-1.2, 0.8)).toEqual(['wall', 'open'])
  await ada.release()

  await ada.click([-2.5, 2.5, 0.1])
  await ada.press('t')
  await ada.grab('bounds-max-x')
  await ada.page.keyboard.type('7')
  await expect(viewer.labels).toContainText('7.00 m')
  await expect(ada.page.getByLabel('Width', { exact: true })).toHaveValue('7')
  await expect.poll(() => seen(0.7, 1.7, 3.6)).toEqual(['open', 'wall', 'wall'])
  await ada.release()
  await expect
    .poll(() => studio.script.scene.get(wall))
    .toMatchObject({ shape: { size: [7, 3, 0.2] }, scale: [1, 1, 1] })

  await ada.page.getByLabel('Height', { exact: true }).fill('0')
  await ada.press('Enter')
  await expect(ada.page.getByText('must be at least 0.001 m')).toBeVisible()
  await ada.press('Escape')
  await ada.button('Undo').click()
  await ada.button('Undo').click()
  await expect.poll(() => seen(-1.2, 0.8, 3.6)).toEqual(['open', 'wall', 'open'])
})

test('a floor is drawn by its corners, refused while it crosses itself, reshaped and mirrored', async ({ studio }) => {
  const ada = await studio.join('Ada', 'editor', ROOMY)
  const floors = () => studio.script.scene.all().map(({ shape, position }) => ({ size: shape?.size, position }))
  await ada.lookFrom([0, 12, 5], [0, 0, -0.5])

  await ada.choose('Draw', 'Floor')
  for (const [x, z] of [
    [-4, -2],
    [0, -2],
    [0, 0],
    [-2, 0],
    [-2, 2],
    [-1, -1],
    [-1, 1],
  ] as const)
    await ada.click([x, 0, z])
  await ada.press('Enter')
  await expect(ada.toasts).toContainText('must not cross or touch itself')
  await ada.press('Backspace', 'Backspace')
  await ada.click([-4, 0, 2])
  await ada.click([-4, 0, -2])
  await ada.press('Escape')
  await expect.poll(floors).toEqual([{ size: [4, 0.2, 4], position: [-2, -0.1, 0] }])

  await drag(ada, [0, 0, -2], [1, 0, -2])
  await expect.poll(floors).toEqual([{ size: [5, 0.2, 4], position: [-1.5, -0.1, 0] }])

  await ada.press('Shift+M')
  await ada.click([1.5, 0, 1])
  await expect.poll(() => floors()[1]).toEqual({ size: [5, 0.2, 4], position: [4.5, -0.1, 0] })
})
