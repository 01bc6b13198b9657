import type { Vec3 } from '@manyhands/sdk'
import { placeModel } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { expectAccessible } from './support/axe.ts'
import type { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

/** Where a tab has been told that someone's feet are, to the centimetre. Undefined unless they are walking. */
const feetOf = ({ page }: Designer, name: string) =>
  page.evaluate((name) => {
    const room = manyhands.room as import('@manyhands/sdk/internal').LiveRoom
    const presence = room.cameraPresences.of(room.people.others.find((other) => other.name === name)?.id ?? -1)
    if (presence?.eyeHeight === undefined) return undefined
    const [x, y, z] = presence.position
    return [x, y - presence.eyeHeight, z].map((metres) => Math.round(metres * 100) / 100 + 0)
  }, name)

test('a commenter walks through a door and up stairs to a model, is seen and followed, comments, and falls out', async ({
  studio,
}) => {
  const { script } = studio
  await studio.add('Floor', { position: [0, -0.5, 0], shape: { size: [8, 1, 16] } })
  await studio.add('Stairs', {
    content: { kind: 'stairs' },
    position: [0, 0.5, 0],
    shape: { size: [2, 1, 2], steps: 4 },
  })
  const wall = await studio.add('Wall', { position: [0, 1.25, 2.5], shape: { size: [8, 2.5, 0.2] } })
  await studio.add('Door', { parent: wall, position: [0, -0.25, 0], shape: { size: [1, 2, 1], hole: true } })
  await studio.add('Landing', { position: [0, 0.5, -3], shape: { size: [4, 1, 4] } })
  script.run(
    placeModel(await script.models.upload('Crate.glb', crateGlb({ color: [0, 1, 0, 1] })), {
      position: [0, 1, -4],
      scale: [2, 2, 2],
    }),
  )
  const ada = await studio.join('Ada', 'commenter', { color: '#ff2020' })
  const ben = await studio.join('Ben')
  const feet = () => feetOf(ben, 'Ada')
  await ada.lookFrom([0, 8, 12], [0, 0, 3])
  await ben.lookFrom([5, 3, 4], [0, 1, 4])
  const before = await ada.pixelOf([1, 0, 1])
  const near = ([x, y, z]: Vec3) => [expect.closeTo(x, 0), y, expect.closeTo(z, 0)]

  await ada.page.bringToFront()
  await ada.pointAt([0, 0, 4])
  await ada.press('Shift+W')
  await expect.poll(feet).toEqual(near([0, 0, 4]))
  const [x = 0, , z = 0] = (await feet()) ?? []
  await expect.poll(() => ben.hueAt([x, 1.2, z])).toBe('red')

  await ben.button('Follow Ada (guest)').click()
  await ada.holding('w', () => expect.poll(feet).toEqual([x, 1, -2.7]))
  await expect.poll(() => ben.hueAt([x, 2.67, -3])).toBe('green')

  await ada.press('c')
  await expect.poll(() => ada.page.evaluate(() => document.pointerLockElement)).toBeNull()
  await ada.click([x, 2.6, -3])
  await ada.page.getByLabel('Add a comment').pressSequentially('was a way')
  await ada.press('Enter')
  await expect(ben.button('Comment by Ada (guest): was a way')).toBeAttached()
  expect(await feet()).toEqual([x, 1, -2.7])
  await expectAccessible(ada, '.options-bar')

  await ada.holding('d', () => expect(ada.toasts).toContainText('You fell out of the level.'))
  await expect.poll(feet).toBeUndefined()
  expect(await ada.pixelOf([1, 0, 1])).toEqual(before.map((px) => expect.closeTo(px)))

  await test.step('an editor sets the player’s height while walking, and places a figure of it', async () => {
    await ben.page.bringToFront()
    await ben.lookFrom([0, 8, 12], [0, 0, 5])
    await ben.button('Walk').click()
    await expect(ben.page.getByText('free the mouse')).toBeVisible()
    await ben.press('Tab')
    await ben.page.getByLabel('Player’s height').fill('150 cm')
    await ben.press('Enter')
    await expect.poll(() => script.scene.components().playerBody?.height).toBe(1.5)
    await ben.press('Escape')
    await expect(ben.button('Walk')).toHaveAttribute('aria-pressed', 'false')
    await ben.choose('Add', 'Figure for scale')
    const figure = () => script.scene.all().find(({ name }) => name === 'Figure')
    await expect.poll(() => script.scene.bounds(figure()?.id ?? '')?.max[1]).toBeCloseTo(1.5)
  })
})
