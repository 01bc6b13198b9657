import { dirname } from 'node:path'
import { placeModel, replaceModel, setProperty } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { dropFromDisk, onDisk } from './support/files.ts'
import { test } from './support/studio.ts'

const [RED, BLUE] = [
  [1, 0, 0, 1],
  [0, 0.1, 1, 1],
]
const BLOCK = [{ name: 'Block', mesh: 0, translation: [0, 0.5, 0] }]

test('a kit is dropped on the Models tab, used by another scene, updated there, and outlives its link', async ({
  studio,
}) => {
  const [kit, artist] = [studio.scene, studio.script]
  const ada = await studio.join('Ada')
  const { page } = ada
  const tab = page.getByRole('tab', { name: 'Models' })
  const [floor] = await onDisk({
    'Kit/floor.glb': crateGlb({ nodes: BLOCK }),
    'Kit/Walls/wall.gltf.glb': crateGlb({ color: RED }),
  })
  const { x = 0, y = 0 } = (await tab.boundingBox()) ?? {}
  await dropFromDisk(ada, [dirname(floor)], [x + 10, y + 10])
  await expect(page.getByRole('region', { name: 'Models' })).toContainText(/floor.*Walls.*wall/)
  await ada.choose('Actions for floor', 'Remove from the scene')
  await expect.poll(async () => (await artist.models.list()).map(({ name }) => name)).toEqual(['wall'])
  expect(artist.scene.all()).toEqual([])

  const kitLink = await studio.link('viewer')
  await studio.open()
  const bo = await studio.join('Bo')
  await bo.page.getByRole('tab', { name: 'Models' }).click()
  await bo.button('Libraries…').click()
  await bo.page.getByLabel('A link to the scene').fill(kitLink.url)
  await bo.button('Link').click()
  await expect(bo.page.getByRole('list', { name: 'Linked libraries' })).toContainText('1 model')
  await bo.press('Escape')
  await bo.button('wall').press('Enter')
  await bo.lookFrom([4, 4, 6])
  const hue = () => bo.hueAt([-0.3, 0.25, 0.5])
  await expect.poll(hue).toBe('red')

  const [wall] = await artist.models.list()
  artist.run(replaceModel(wall, await artist.models.upload('wall.glb', crateGlb({ color: BLUE }))))
  await artist.saved()
  await bo.page.evaluate(() => dispatchEvent(new Event('focus')))
  await bo.button('1 library update').click()
  await expect(bo.page.getByRole('list', { name: 'Updates' })).toContainText(/wall 1 placement.*Its file is new/)
  await bo.button('Update all').click()
  await expect(bo.page.getByRole('dialog')).toBeHidden()
  await expect.poll(hue).toBe('blue')
  await bo.press('ControlOrMeta+z')
  await expect.poll(hue).toBe('red')

  await studio.admin.revokeLink(kit, kitLink.id)
  await bo.page.evaluate(() => manyhands.room.saved())
  await bo.page.reload()
  await bo.ready()
  await bo.lookFrom([4, 4, 6])
  await expect.poll(hue).toBe('red')
  await bo.button('Libraries…').click()
  await expect(bo.page.getByRole('dialog')).toContainText('has been revoked')
})

test('a swap asks before it drops a part’s data, and what is drawn can be swapped and placed offline', async ({
  studio,
}) => {
  const { script } = studio
  const chest = await script.models.upload('Chest.glb', crateGlb({ color: RED }))
  const block = await script.models.upload('Block.glb', crateGlb({ color: BLUE, nodes: BLOCK }))
  script.run([placeModel(chest), placeModel(block, { position: [3, 0, -3] })])
  script.run(setProperty(script.scene.all().find(({ name }) => name === 'Lid')?.id, 'locked', true))
  await script.saved()
  const ada = await studio.arrive({ name: 'Ada' })
  const { page } = ada
  const described = [chest, block].map(({ hash }) => page.waitForResponse(new RegExp(`${hash}/model`)))
  await ada.open((await studio.link('editor')).url)
  await Promise.all((await Promise.all(described)).map((response) => response.finished()))
  await page.context().setOffline(true)
  await page.evaluate(() => manyhands.room.disconnect())
  await ada.lookFrom([4, 4, 6])

  await ada.select('Chest')
  await ada.press('ControlOrMeta+k')
  await page.keyboard.type('swap for')
  await ada.press('Enter')
  await page.getByRole('dialog').getByRole('button', { name: 'Block' }).click()
  await expect(page.getByRole('dialog')).toContainText('matches “Lid”')
  await ada.button('Swap').click()
  await expect.poll(() => ada.hueAt([-0.3, 0.25, 0.5])).toBe('blue')

  await page.getByRole('tab', { name: 'Models' }).click()
  await ada.button('Chest').press('Enter')
  await expect(ada.button('Chest')).toContainText('×1')
  await page.context().setOffline(false)
  await page.evaluate(() => manyhands.room.reconnect())
  const roots = () => script.scene.all().flatMap(({ content, name }) => (content.kind === 'model' ? name : []))
  await expect.poll(roots).toEqual(['Block', 'Block', 'Chest'])
})
