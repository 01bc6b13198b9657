import type { Vec3 } from '@manyhands/gizmo-core'
import { expect } from '@playwright/test'
import type { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

interface Shape {
  kind: string
  position: Vec3
  scale: Vec3
  color: string
}

/** Types into a field of the inspector and, by Tab, into those after it. */
async function type({ page }: Designer, field: string, ...values: (string | number)[]) {
  await page.getByRole('textbox', { name: field, exact: true }).click()
  await page.keyboard.press('Control+a')
  for (const [index, value] of values.entries()) {
    await page.keyboard.insertText(String(value))
    await page.keyboard.press(index < values.length - 1 ? 'Tab' : 'Enter')
  }
}

async function build(designer: Designer, name: string, { kind, position, scale, color }: Shape) {
  await designer.choose('Add', kind)
  await type(designer, 'Name', name, ...position, 0, 0, 0, ...scale)
  await type(designer, 'Colour', color)
}

async function group(designer: Designer, name: string, first: string, last: string) {
  await designer.row(first).click()
  await designer.row(last).click({ modifiers: ['Control'] })
  await designer.press('Control+g')
  await type(designer, 'Name', name)
}

const sceneOf = ({ page }: Designer) => page.evaluate(() => manyhands.room.scene.all())

/** To the centimetre. */
const worldPosition = ({ page }: Designer, name: string) =>
  page.evaluate((name) => {
    const { scene } = manyhands.room
    const matrix = scene.worldMatrix(scene.all().find((entity) => entity.name === name)?.id ?? '')
    return matrix?.slice(12, 15).map((metres) => Math.round(metres * 100) / 100 + 0)
  }, name)

test('two people furnish a room by mouse and keyboard alone, and end with the same scene', async ({ studio }) => {
  test.slow()
  async function enter(name: string, color: string) {
    const designer = await studio.arrive({ name, color, viewport: { width: 1000, height: 560 } })
    await designer.open((await studio.link('editor')).url)
    return designer
  }
  const [ada, ben] = [await enter('Ada', '#ffa040'), await enter('Ben', '#f473d0')]
  const settled = async () => {
    for (const { status } of [ada, ben]) await expect(status).toHaveText('Saved')
    await expect.poll(async () => JSON.stringify(await sceneOf(ada)) === JSON.stringify(await sceneOf(ben))).toBe(true)
  }
  const CHAIRS = ['Chair', 'Chair 2', 'Chair 3', 'Chair 4']
  const chairs = () => Promise.all(CHAIRS.map((name) => worldPosition(ada, name).then((at) => [at?.[0], at?.[2]])))

  await test.step('Ada lays a floor, pins it, and puts up two walls', async () => {
    await build(ada, 'Floor', { kind: 'Box', position: [0, -0.05, 0], scale: [6, 0.1, 6], color: '#c9b79c' })
    await ada.press('l')
    await build(ada, 'Wall', { kind: 'Box', position: [0, 1.25, -3], scale: [6, 2.5, 0.2], color: '#d8dce4' })
    await ada.press('Control+d', 'e')
    await ada.dragExactly('rotate-y', '90')
    await ada.press('w')
    await ada.dragExactly('move-x', '-3')
    await ada.dragExactly('move-z', '3')
    expect(await ada.position('Wall 2')).toEqual([-3, 1.25, 0])
  })

  await test.step('Ben makes a table and a chair', async () => {
    await build(ben, 'Top', { kind: 'Cylinder', position: [0, 0.72, 0], scale: [1.6, 0.06, 1.6], color: '#9a6b43' })
    await build(ben, 'Foot', { kind: 'Cone', position: [0, 0.36, 0], scale: [0.6, 0.72, 0.6], color: '#565d6d' })
    await group(ben, 'Table', 'Top', 'Foot')
    await build(ben, 'Seat', { kind: 'Box', position: [0, 0.22, 1.2], scale: [0.5, 0.44, 0.5], color: '#4f8fdb' })
    await build(ben, 'Back', { kind: 'Box', position: [0, 0.7, 1.41], scale: [0.5, 0.52, 0.08], color: '#4f8fdb' })
    await group(ben, 'Chair', 'Seat', 'Back')
  })

  await test.step('he makes one chair two, and two four by turning the copies about their centre', async () => {
    await ben.press('Control+d')
    await ben.dragExactly('move-z', '-2.4')
    await ben.press('e')
    await ben.dragExactly('rotate-y', '180')
    await ben.row('Chair').click({ modifiers: ['Control'] })
    await ben.press('Control+d')
    await ben.dragExactly('rotate-y', '90')
    await settled()
    expect((await chairs()).map(String).sort()).toEqual(['-1.2,0', '0,-1.2', '0,1.2', '1.2,0'])
  })

  await test.step('Ada drops a cup on the table, and makes it a part of it', async () => {
    await build(ada, 'Cup', { kind: 'Cylinder', position: [0.4, 2, 0.2], scale: [0.12, 0.14, 0.12], color: '#d9574a' })
    await ada.press('g')
    expect(await worldPosition(ada, 'Cup')).toEqual([0.4, 0.82, 0.2])
    await ada.row('Cup').dragTo(ada.row('Table'), { steps: 4 })
    await settled()
    const entities = await sceneOf(ben)
    const named = (name: string) => entities.find((entity) => entity.name === name)
    expect(named('Cup')?.parent).toBe(named('Table')?.id)
    expect(await worldPosition(ben, 'Cup')).toEqual([0.4, 0.82, 0.2])
  })

  await test.step('their undos interleave, and each takes back only their own', async () => {
    const squared = await chairs()
    await ada.click([0, 0, 2.6])
    await ada.click([-0.4, 0.75, 0])
    expect(await ada.selected()).toEqual(['Table'])
    await ada.dragExactly('move-x', '2')
    await ben.row('Chair').click()
    for (const name of CHAIRS.slice(1)) await ben.row(name).click({ modifiers: ['Control'] })
    await ben.dragExactly('rotate-y', '45')
    await settled()
    const turned = await chairs()
    expect(turned.flat().map((metres) => Math.abs(metres ?? 0))).toEqual(Array(8).fill(0.85))
    expect(await worldPosition(ben, 'Cup')).toEqual([2.4, 0.82, 0.2])

    await ada.press('Control+z')
    await settled()
    expect([await worldPosition(ben, 'Cup'), await chairs()]).toEqual([[0.4, 0.82, 0.2], turned])
    await ben.press('Control+z')
    await settled()
    expect(await chairs()).toEqual(squared)
    await ben.press('Control+Shift+z')
    await settled()
    expect(await chairs()).toEqual(turned)
  })

  expect(await sceneOf(ada)).toHaveLength(19)
  await expect.poll(() => studio.script.scene.all()).toEqual(await sceneOf(ben))
})
