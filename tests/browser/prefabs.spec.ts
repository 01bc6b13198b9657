import { add, makePrefab, placePrefab, type Room } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe.ts'
import type { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

const flamesIn = ({ scene }: Room) => scene.all().filter(({ name }) => name === 'Flame')
const colorsIn = (room: Room) => flamesIn(room).map(({ content }) => 'color' in content && content.color)

test('a prefab is made, placed, overridden, applied, and edited in place while a colleague watches', async ({
  studio,
}) => {
  const { script } = studio
  await studio.add('Stick', { shape: { size: [0.3, 1, 0.3] } })
  await studio.add('Flame', {
    content: { kind: 'box', color: '#ff0000' },
    position: [0, 1.3, 0],
    shape: { size: [0.6, 0.6, 0.6] },
  })
  const maker = await studio.join('Maker', 'editor', { viewport: { width: 1180, height: 720 } })
  const { page } = maker

  await maker.select('Stick', 'Flame')
  await maker.press('Control+Alt+g')
  await page.getByRole('dialog').getByLabel('Name').fill('Torch')
  await maker.press('Enter')
  await expect.poll(() => script.scene.prefabs()).toMatchObject([{ name: 'Torch' }])
  const [{ id: prefab = '' } = {}] = script.scene.prefabs()
  script.run(placePrefab(prefab, { name: 'Far', position: [-3, 0.8, 0] }))

  await page.getByRole('tab', { name: 'Models' }).click()
  await expect(maker.button('Torch').locator('img')).toBeVisible()
  await expect(maker.button('Torch')).toContainText('×2')
  await page.getByRole('tab', { name: 'Scene' }).click()

  await maker.doubleClick([0, 1.55, 0.3])
  await expect.poll(() => maker.selected()).toEqual(['Flame'])
  await page.getByLabel('Colour', { exact: true }).fill('#00ff00')
  await maker.press('Enter')
  const section = page.getByRole('region', { name: 'Prefab' })
  await expect(section).toContainText(/Colour#ff0000.*#00ff00/)
  await expect(maker.row('Flame').getByLabel('Overrides its prefab')).toBeVisible()
  await expect(page.locator('[data-overridden]')).toHaveText('Colour')
  await expectAccessible(maker)
  await maker.button('Apply Colour of Flame').click()
  await expect.poll(() => colorsIn(script)).toEqual(['#00ff00', '#00ff00'])
  await maker.button('Undo').click()
  await expect.poll(() => colorsIn(script)).toEqual(['#00ff00', '#ff0000'])

  await maker.button('Edit the prefab in place').click()
  await expect(page.getByRole('region', { name: 'Open prefab' })).toContainText('2 instances')
  const watcher = await studio.join('Watcher', 'viewer')
  await watcher.lookFrom([-3, 2, 7], [-3, 2, 0])
  await maker.grab('move-y')
  await page.keyboard.type('1.5')
  await expect.poll(() => watcher.hueAt([-3, 2.8, 0.3])).toBe('red')
  expect(flamesIn(script).map(({ position }) => position[1])).toEqual([0.5, 0.5].map((y) => expect.closeTo(y)))
  await maker.press('Enter')
  await maker.release()
  await expect
    .poll(() => flamesIn(script).map(({ position }) => position[1]))
    .toEqual([2, 2].map((y) => expect.closeTo(y)))

  await maker.press('Escape', 'Escape')
  await expect(page.getByRole('region', { name: 'Open prefab' })).toBeHidden()
  await maker.button('Revert all').click()
  await expect.poll(() => colorsIn(script)).toEqual(['#ff0000', '#ff0000'])
  await maker.button('Select every instance').click()
  await expect.poll(async () => (await maker.selected()).sort()).toEqual(['Far', 'Torch'])
  await maker.select('Torch')
  await maker.button('Unpack').click()
  await expect.poll(() => script.scene.instances(prefab)).toHaveLength(1)

  await page.getByRole('tab', { name: 'Models' }).click()
  await maker.button('Torch').click()
  await expect(page.getByRole('region', { name: 'Stamp' })).toContainText('Torch')
  await maker.click([2, 0, 1])
  await expect.poll(() => script.scene.instances(prefab)).toHaveLength(2)

  await maker.press('Shift+N')
  await expect(page.getByRole('region', { name: 'Scatter' })).toContainText('Torch')
  await maker.grab([2, 0, -2])
  await maker.dragTo([-1, 0, 2])
  await maker.release()
  await expect.poll(() => script.scene.instances(prefab).length).toBeGreaterThan(3)
})

/** Each message is late by half of this, both ways. */
const ROUND_TRIP_MS = 200

test('two people on a slow network edit one prefab in place, apply to it and undo', async ({ studio }) => {
  const { script } = studio
  const box = (name: string, y: number) =>
    add({ name, parent: 'near', position: [0, y, 0], content: { kind: 'box' }, shape: { size: [0.5, 0.5, 0.5] } })
  script.run([add({ id: 'near', name: 'Near', content: { kind: 'group' } }), box('Stick', 0.25), box('Flame', 1)])
  script.run(makePrefab('near', { name: 'Torch' }))
  script.run(placePrefab(script.scene.get('near')?.prefab ?? '', { id: 'far', name: 'Far', position: [-2, 0, 0] }))
  await script.saved()

  async function joinFromAfar(name: string) {
    const designer = await studio.arrive({ name, viewport: { width: 1180, height: 720 } })
    await designer.page.routeWebSocket(/\/sync\//, (near) => {
      const far = near.connectToServer()
      near.onMessage((message) => setTimeout(() => far.send(message), ROUND_TRIP_MS / 2))
      far.onMessage((message) => setTimeout(() => near.send(message), ROUND_TRIP_MS / 2))
    })
    await designer.open((await studio.link('editor')).url)
    await designer.lookFrom([3, 4, 9])
    return designer
  }
  const [a, b] = [await joinFromAfar('A'), await joinFromAfar('B')]
  const parts = ['near', 'far'].flatMap((root) => script.scene.childrenOf(root))
  const [, nearFlame = '', farStick = ''] = parts
  const select = ({ page }: Designer, id: string) => page.evaluate((id) => manyhands.select([id]), id)
  /** In both instances, on both screens. */
  async function expectParts(stick: number[], flame: number[]) {
    const expected = [stick, flame, stick, flame].map((position) => position.map((metres) => expect.closeTo(metres)))
    for (const { page } of [a, b])
      await expect
        .poll(() => page.evaluate((ids) => ids.map((id) => manyhands.room.shown(id)?.position), parts))
        .toEqual(expected)
  }

  await test.step('each drags another part at once, and undoes only their own', async () => {
    await select(a, nearFlame)
    await select(b, farStick)
    for (const designer of [a, b]) await designer.button('Edit the prefab in place').click()
    await a.grab('move-y')
    await a.page.keyboard.type('1')
    await b.grab('move-z')
    await b.page.keyboard.type('1')
    await expectParts([0, 0.25, 1], [0, 2, 0])
    for (const designer of [a, b]) {
      await designer.press('Enter')
      await designer.release()
    }
    await b.press('Control+z')
    await expectParts([0, 0.25, 0], [0, 2, 0])
    for (const designer of [a, b]) await designer.press('Escape', 'Escape')
  })

  await test.step('an instance that is held during an apply ends up current, where it was put', async () => {
    await select(a, nearFlame)
    await a.dragExactly('move-x', '1')
    await select(b, 'far')
    await b.grab('move-x')
    await b.page.keyboard.type('-1')
    await expect.poll(() => a.position('Far')).toEqual([-3, 0, 0])
    await a.button('Apply Position of Flame').click()
    await expect.poll(() => script.scene.overrides('near')).toEqual([])
    await expect(a.status).toHaveText('Saved')
    await b.press('Enter')
    await b.release()
    await expectParts([0, 0.25, 0], [1, 2, 0])
    await expect.poll(() => script.scene.get('far')?.position).toEqual([-3, 0, 0])
  })

  await test.step('undoing the apply leaves the colleague’s move', async () => {
    await a.button('Undo').click()
    await expect.poll(() => flamesIn(script).map(({ position }) => position[0])).toEqual([1, 0])
    expect(script.scene.overrides('near')).toMatchObject([{ field: 'placements.position' }])
    expect([script.scene.overrides('far'), script.scene.get('far')?.position]).toEqual([[], [-3, 0, 0]])
  })
})
