import { placePrefab, type Room } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe.ts'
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
  await maker.button('Unpack').click()
  await expect.poll(() => script.scene.instances(prefab)).toHaveLength(1)

  await page.getByRole('tab', { name: 'Models' }).click()
  await maker.button('Torch').click()
  await expect(page.getByRole('region', { name: 'Stamp' })).toContainText('Torch')
  await maker.click([2, 0, 1])
  await expect.poll(() => script.scene.instances(prefab)).toHaveLength(2)
})
