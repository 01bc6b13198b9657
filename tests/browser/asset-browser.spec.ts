import { placeModel, type Room, type Vec3 } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { onDisk, pick } from './support/files.ts'
import { test } from './support/studio.ts'

const RED = [1, 0, 0, 1]
const BLUE = [0, 0.1, 1, 1]

async function stock(script: Room, name: string, glb: Buffer, ...positions: Vec3[]) {
  const model = await script.models.upload(`${name}.glb`, glb)
  script.run(positions.map((position) => placeModel(model, { position })))
  await script.saved()
}

/** To a tenth of a metre, since a pointer is on whole pixels. */
const placesOf = ({ scene }: Room) =>
  scene
    .all()
    .filter(({ content }) => content.kind === 'model')
    .map(({ position }) => position.map((metres) => Math.round(metres * 10) / 10 + 0))

test('a model is found in the asset browser, and placed by mouse, finger and keyboard', async ({ studio }) => {
  const ada = await studio.join('Ada', 'editor', { hasTouch: true })
  const { page } = ada
  await page.getByRole('tab', { name: 'Models' }).click()
  await expect(page.getByText('No models yet')).toBeVisible()
  await stock(studio.script, 'Barrel', crateGlb({ nodes: [{ name: 'Body', mesh: 0 }] }), [0, 0.5, -4])
  await stock(studio.script, 'Chest', crateGlb(), [3, 0, -4])
  const placed = () => placesOf(studio.script).slice(2)

  await page.getByLabel('Search the models').fill('bar')
  const card = ada.button('Barrel')
  await expect(card.locator('img')).toBeVisible()
  await expect(ada.button('Chest')).toBeHidden()

  await card.hover()
  await page.mouse.down()
  await ada.pointAt([1, 0, 1])
  await page.keyboard.press('Escape')
  await ada.release()

  await card.hover()
  await page.mouse.down()
  await ada.pointAt([-2, 0, 0])
  await ada.release()
  await expect.poll(placed).toEqual([[-2, 0.5, 0]])
  await expect.poll(() => ada.selected()).toEqual(['Barrel 2'])

  const { x = 0, y = 0 } = (await card.boundingBox()) ?? {}
  const [toX, toY] = await ada.pixelOf([-2, 1, 0])
  const screen = await page.context().newCDPSession(page)
  for (const [type, ...touchPoints] of [
    ['touchStart', { x: x + 30, y: y + 60 }],
    ['touchMove', { x: x + 90, y: y + 60 }],
    ['touchMove', { x: toX, y: toY }],
    ['touchEnd'],
  ] as const) {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints })
  }
  await expect.poll(() => placed()[1]).toEqual([-2, 1.5, 0])

  await ada.lookFrom([4, 4, 6], [1, 0, 0])
  await card.press('Enter')
  await expect.poll(() => placed().slice(2)).toEqual([[1, 0.5, 0]])
  await expect(card).toContainText('×4')
})

test('a new version takes every placement for everyone, and what changed is reported', async ({ studio }) => {
  await stock(studio.script, 'Chest', crateGlb({ color: RED }), [-1.5, 0, 0], [1.5, 0, 0])
  const [ada, vic] = await Promise.all([studio.join('Ada'), studio.join('Vic', 'viewer')])
  await expect.poll(() => vic.hueAt([1.5, 0.5, 0.5])).toBe('red')
  const nodes = [
    { name: 'Crate', mesh: 0, translation: [0, 0.5, 0], children: [1] },
    { name: 'Handle', mesh: 0, scale: [1.4, 0.1, 0.1] },
  ]

  await ada.page.getByRole('tab', { name: 'Models' }).click()
  const next = await onDisk({ 'Chest v2.glb': crateGlb({ color: BLUE, nodes }) })
  await pick(ada, () => ada.choose('Actions for Chest', 'Replace with a new version…'), next)

  await expect(ada.toasts).toContainText(/Replaced “Chest” in 2 places.*New parts: “Handle”.*trash: “Lid”.*now 1\.4 ×/)
  await expect.poll(() => vic.hueAt([1.5, 0.5, 0.5])).toBe('blue')
  expect(await vic.hueAt([-1.5, 0.5, 0.5])).toBe('blue')
})
