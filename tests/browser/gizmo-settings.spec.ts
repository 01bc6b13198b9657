import { expect } from '@playwright/test'
import { test } from './support/studio.ts'

const QUARTER_TURN = Math.SQRT1_2

test('parent and view spaces, and each pivot', async ({ studio }) => {
  const cart = await studio.add('Cart', {
    content: { kind: 'group' },
    position: [0, 0, 0],
    rotation: [0, QUARTER_TURN, 0, QUARTER_TURN],
  })
  await studio.add('Load', { parent: cart, rotation: [QUARTER_TURN, 0, 0, QUARTER_TURN] })
  await studio.add('Long', { position: [-1, 0.5, 2], scale: [3, 1, 1] })
  await studio.add('Short', { position: [2, 0.5, 2] })
  const ada = await studio.join('Ada')
  const undo = async () => {
    await expect(ada.status).toHaveText('Saved')
    await ada.press('Control+z')
  }

  await ada.select('Load')
  await ada.choose('Space', 'Parent')
  await ada.dragExactly('move-z', '1')
  expect(await ada.position('Load')).toEqual([0, 0.5, 1])

  await ada.select('Short')
  await ada.choose('Space', 'View')
  await ada.lookFrom([6, 4, 6], [2, 0.5, 2])
  await ada.dragExactly('move-x', '1')
  expect(await ada.position('Short')).toEqual([2.707, 0.5, 1.293])
  await undo()

  await ada.choose('Space', 'World')
  await ada.select('Long', 'Short')
  await ada.press('e')
  for (const [pivot, long, short] of [
    ['Bounds centre', 1, -2],
    ['Last selected', 5, 2],
    ['Own origins', -1, 2],
  ] as const) {
    await ada.choose('Pivot', pivot)
    await ada.dragExactly('rotate-y', '180')
    expect(await ada.pose('Long')).toMatchObject({ position: [long, 0.5, 2], rotation: [0, 1, 0, 0] })
    expect(await ada.position('Short')).toEqual([short, 0.5, 2])
    await undo()
  }
})

test('grid snap, aligning to a surface, and the size, opacity and scale speed', async ({ studio }) => {
  await studio.add('Wall', { position: [-2.5, 1, 0], scale: [1, 2, 3] })
  await studio.add('Crate', { position: [1.13, 0.5, 0] })
  const ada = await studio.join('Ada')
  const cancel = () => ada.press('Escape').then(() => ada.release())
  await ada.select('Crate')

  await ada.set('Snap settings', { Snap: true, 'Move onto': { option: 'The grid' } })
  await ada.grab('move-x')
  await ada.dragBy(40, 0)
  expect([1.5, 2]).toContain((await ada.position('Crate'))?.[0])
  await cancel()

  await ada.set('Snap settings', { 'Move onto': { option: 'Surfaces' }, 'Align to the surface': true })
  await ada.grab('move-view')
  await ada.pointAt([-2, 1, 0])
  expect(await ada.pose('Crate')).toMatchObject({
    position: [-1.5, expect.closeTo(1, 1), expect.closeTo(0, 1)],
    rotation: [0, 0, expect.closeTo(-QUARTER_TURN), expect.closeTo(QUARTER_TURN)],
  })
  await cancel()
  await ada.press('s', 'r')

  async function growth() {
    await ada.grab('scale-uniform')
    await ada.dragBy(45, 0)
    const scale = (await ada.pose('Crate'))?.scale[0] ?? Number.NaN
    await cancel()
    return scale - 1
  }
  const usual = await growth()
  await ada.set('Settings', { 'Scale speed': '1' })
  expect((await growth()) / usual).toBeCloseTo(2, 1)

  const armPx = async () => (await ada.pixelOf('scale-uniform'))[1] - (await ada.pixelOf('scale-y'))[1]
  const greenOfArm = async () => (await ada.colorsAt([await ada.pixelOf('scale-y')]))[0]?.[1] ?? Number.NaN
  const arm = await armPx()
  await ada.set('Settings', { Size: '135' })
  expect(await armPx()).toBeGreaterThan(arm * 1.4)
  const green = await greenOfArm()
  await ada.set('Settings', { Opacity: '0.2' })
  await expect.poll(greenOfArm).toBeLessThan(green * 0.6)
})
