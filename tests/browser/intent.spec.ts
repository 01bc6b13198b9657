import { quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import { placeModel, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { openTab, WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

const GROUP = { kind: 'group' } as const
const TURNED = quatOfEulerDeg([0, 45, 0])

test('nothing changes shape or leaves a pin unasked', async ({ studio }) => {
  await studio.add('Wall', { position: [0, 1.5, -3], scale: [6, 3, 0.2] })
  await studio.add('Cube', { position: [-2, 0.5, 0], rotation: TURNED })
  const shed = await studio.add('Shed', { content: GROUP, position: [0, 0, 0], scale: [3, 1, 1] })
  await studio.add('Bench', { parent: shed })
  const yard = await studio.add('Yard', { content: GROUP, position: [3, 0, 2], pinned: true })
  await studio.add('Post', { parent: yard })
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const { page } = ada
  const question = page.getByRole('dialog', { name: '“Cube” would change shape' })
  const scaleOf = async (name: string) => (await ada.pose(name))?.scale
  const parentOf = (name: string) =>
    page.evaluate((name) => {
      const { scene } = manyhands.room
      return scene.get(scene.all().find((entity) => entity.name === name)?.parent ?? '')?.name
    }, name)

  await test.step('a turned cube goes under a stretched wall only after a question', async () => {
    await ada.row('Cube').dragTo(ada.row('Wall'), { steps: 4 })
    await expect(question).toContainText('“Wall” is scaled unevenly')
    await ada.press('Escape')
    await expect(question).toBeHidden()
    expect(await parentOf('Cube')).toBeUndefined()
    await ada.select('Cube', 'Wall')
    await ada.press('Shift+P')
    await question.getByLabel('First move the scale of “Wall” into its size').uncheck()
    await ada.button('Change the shape').click()
    await expect(question).toBeHidden()
    expect(await parentOf('Cube')).toBe('Wall')
    await ada.press('Control+z')
  })

  await test.step('a group’s scale moves into its members, so that a newcomer keeps its shape', async () => {
    await ada.select('Cube')
    await ada.press('Control+c')
    await ada.select('Bench')
    await ada.press('Control+v')
    await ada.button('Keep the shape').click()
    await expect(question).toBeHidden()
    expect([await scaleOf('Shed'), await scaleOf('Bench')]).toEqual([
      [1, 1, 1],
      [3, 1, 1],
    ])
    await ada.press('Control+z')
    expect([await scaleOf('Shed'), await ada.selected()]).toEqual([[3, 1, 1], ['Bench']])
  })

  await test.step('a turn that skews says why, and the cure gives back the shape from before it', async () => {
    await page.getByLabel('Rotation Y').fill('60')
    await ada.press('Enter')
    await expect(ada.toasts).toContainText('“Bench” skews as it turns, because “Shed” is scaled unevenly')
    await ada.button('Move scale into members').click()
    expect(await ada.pose('Bench')).toMatchObject({ rotation: [0, 0.5, 0, 0.866], scale: [3, 1, 1] })
    await expect(ada.toasts).toBeEmpty()
  })

  await test.step('so does a turn by the gizmo, and a box that is added to a turned group asks', async () => {
    await ada.press('Control+z', 'Control+z', 'e')
    await ada.dragExactly('rotate-y', '60')
    await ada.button('Move scale into members').click()
    expect(await ada.pose('Bench')).toMatchObject({ rotation: [0, 0.5, 0, 0.866], scale: [3, 1, 1] })
    await ada.press('Control+z', 'Control+z')
    await expect(ada.status).toHaveText('Saved')
    studio.script.run(update(shed, { rotation: TURNED }))
    await expect.poll(() => ada.pose('Shed')).toMatchObject({ rotation: [0, 0.383, 0, 0.924] })
    await ada.button('Add').click()
    await page.getByRole('menuitem', { name: 'Box', exact: true }).click()
    await ada.button('Keep the shape').click()
    await expect(page.getByRole('dialog')).toBeHidden()
    expect([await parentOf('Box'), await scaleOf('Box')]).toEqual(['Shed', [1, 1, 1]])
  })

  await test.step('a pinned group keeps its members, and their copies are free', async () => {
    await ada.select('Post')
    await ada.row('Post').click()
    await ada.press('Alt+ArrowLeft')
    await expect(ada.toasts).toContainText('“Yard” is pinned')
    await ada.press('Control+d')
    expect([await parentOf('Post'), await parentOf('Post 2')]).toEqual(['Yard', undefined])
    await ada.press('Control+z')
    expect(await ada.selected()).toEqual(['Post'])
  })

  await test.step('things are spaced against one that is pinned', async () => {
    await ada.select('Cube', 'Yard', 'Wall')
    await ada.button('Align and distribute').click()
    await ada.button('Space evenly on Z').click()
    expect(await ada.position('Yard')).toEqual([3, 0, 2])
    expect(await ada.position('Cube')).toEqual([-2, 0.5, -0.7])
  })
})

test('drawing and mirroring ask before they skew, and cut no hole in what is pinned', async ({ studio }) => {
  await studio.add('Wall', { position: [0, 0.5, 4], shape: { size: [2, 1, 0.2] }, pinned: true })
  const rotation = quatOfEulerDeg([0, 30, 0])
  const shed = await studio.add('Shed', { content: GROUP, position: [3, 0.5, 0], rotation, scale: [3, 1, 1] })
  await studio.add('Bench', { parent: shed, position: [0, 0, 0] })
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const question = (name: string) => ada.page.getByRole('dialog', { name: `“${name}” would change shape` })
  const names = () => ada.page.evaluate(() => manyhands.room.scene.all().map(({ name }) => name))
  await ada.lookFrom([0, 8, 10], [0, 0, 0])

  await ada.press('u')
  await ada.grab([-0.5, 0.6, 4.1])
  await ada.dragTo([0.5, 0.1, 4.1])
  await ada.release()
  await expect(ada.toasts).toContainText('“Wall” is pinned')
  await ada.press('Escape')
  expect(await names()).toEqual(['Wall', 'Shed', 'Bench'])

  await ada.select('Bench')
  await ada.press('Shift+M')
  await ada.click([-1, 0, 0])
  await expect(question('Bench 2')).toBeVisible()
  await ada.press('Escape')
  await expect(question('Bench 2')).toBeHidden()
  expect(await names()).toEqual(['Wall', 'Shed', 'Bench'])

  await ada.select('Bench')
  await ada.press('d')
  await ada.grab([-2, 0, 1])
  await ada.dragTo([-1, 0, 2])
  await ada.release()
  await ada.press('1', 'Enter')
  await expect(question('Box')).toBeVisible()
  await ada.button('Keep the shape').click()
  await expect.poll(names).toEqual(['Wall', 'Shed', 'Bench', 'Box'])
  expect((await ada.pose('Box'))?.scale).toEqual([1, 1, 1])
})

test('things land where the hand meant', async ({ studio }) => {
  const { script, admin, scene } = studio
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)

  await test.step('the first thing goes to the origin, and the next to the grid', async () => {
    await ada.lookFrom([4, 4, 6], [1.3, 0, 2.1])
    await ada.choose('Add', 'Box')
    expect(await ada.position('Box')).toEqual([0, 0.5, 0])
    await ada.press('s')
    await ada.choose('Add', 'Box')
    expect(await ada.position('Box 2')).toEqual([1.5, 0.5, 2])
    await ada.press('s')
  })

  await test.step('a placed pivot travels with what it was placed on', async () => {
    await ada.lookFrom([4, 4, 6])
    await ada.select('Box')
    await ada.press('p')
    await ada.click([-0.47, 1, 0.47])
    await ada.dragExactly('move-x', '-1')
    await expect(ada.status).toHaveText('Saved')
    await ada.press('e')
    await ada.dragExactly('rotate-y', '180')
    expect(await ada.position('Box')).toEqual([-2, 0.5, 1])
  })

  await test.step('a table top rests on thin legs that are models, and copies of those are numbered', async () => {
    const model = await admin.uploadModel(scene, 'Leg.glb', new Blob([new Uint8Array(crateGlb({}))]))
    script.run([2.2, 3.8].map((x) => placeModel(model, { position: [x, 0, -1.7], scale: [0.04, 1, 0.04] })))
    await studio.add('Top', { position: [3, 3, -2], scale: [2, 0.1, 1] })
    await openTab(ada, 'Models')
    await ada.button('Leg').dblclick()
    await expect.poll(() => ada.selected()).toEqual(['Leg 2'])
    await ada.press('Escape')
    await ada.select('Top')
    await ada.page.locator('.viewport canvas').focus()
    await ada.press('g')
    expect(await ada.position('Top')).toEqual([3, 1.15, -2])
  })
})
