import { readdir, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { placeModel, remove, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { dropFromDisk, onDisk } from './support/files.ts'
import { cubesGlb } from './support/models.ts'
import { test } from './support/studio.ts'

const [GREEN, BLUE] = [
  [0.1, 0.8, 0, 1],
  [0, 0.2, 1, 1],
]
const modelsIn = ({ scene }) => scene.all().filter(({ content }) => content.kind === 'model')

test('a fox keeps its centimetres, and the chair that came with it keeps its metres', async ({ studio }) => {
  const ada = await studio.join('Ada')
  const [fox = ''] = await onDisk({
    'Kit/Fox.glb': crateGlb({ nodes: [{ name: 'Body', mesh: 0, scale: [25, 80, 155] }] }),
    'Kit/Chair.glb': crateGlb(),
  })
  const scales = () => modelsIn(studio.script).map(({ name, scale }) => `${name} ${scale[0]}`)
  await dropFromDisk(ada, [dirname(fox)], await ada.pixelOf([0, 0, 0]))
  await ada.page.getByRole('button', { name: /^centimetres/ }).click()
  await expect.poll(() => scales().sort()).toEqual(['Chair 1', 'Fox 0.01'])

  await studio.remove(modelsIn(studio.script).find(({ name }) => name === 'Fox').id)
  await ada.page.getByRole('tab', { name: 'Models' }).click()
  await ada.button('Fox').press('Enter')
  await expect.poll(scales).toEqual(['Chair 1', 'Fox 0.01'])
})

test('a changed file offers to replace its model, and scene text to update its scene', async ({ studio }) => {
  const { script, admin, scene } = studio
  const [root] = script.run(placeModel(await script.models.upload('crate.glb', crateGlb()))).ids
  const ada = await studio.join('Ada')
  const aside = await ada.pixelOf([-2, 0, 0])

  await ada.dropFile('crate.glb', crateGlb({ color: BLUE }), aside)
  await ada.page.getByRole('button', { name: /^Replace every copy/ }).click()
  await expect(ada.toasts).toContainText('Replaced “crate” in 1 place.')
  await expect.poll(() => ada.hueAt([0.3, 0.3, 0.5])).toBe('blue')
  await expect(ada.status).toHaveText('Saved')
  expect(modelsIn(script)).toHaveLength(1)

  const text = Buffer.from(await (await admin.exportScene(scene, { format: 'json' })).file.arrayBuffer())
  script.run(update(root, { position: [0, 0, 3] }))
  await expect.poll(() => ada.position('crate')).toEqual([0, 0, 3])
  await ada.dropFile('level.json', text, aside)
  await ada.page.getByRole('button', { name: /^Update the scene/ }).click()
  await expect.poll(() => modelsIn(script)).toMatchObject([{ id: root, position: [0, 0, 0] }])
})

test('a model that comes after its file has gone says so, and the same file mends it for everyone', async ({
  studio,
}) => {
  const { script, server } = studio
  script.run(placeModel(await script.models.upload('crate.glb', crateGlb()), { position: [0, 0, -9] }))
  const [ada, bo] = [await studio.join('Ada'), await studio.join('Bo')]
  const stored = () => readdir(join(server.dataFolder, 'assets'))
  const [before, file] = [await stored(), crateGlb({ color: [0.1, 0.81, 0, 1] })]
  await ada.dropFile('crate.glb', file, await ada.pixelOf([0, 0, 0]))
  const keepBoth = ada.page.getByRole('button', { name: /^Keep both/ })
  await keepBoth.waitFor()
  await ada.page.evaluate(() => manyhands.room.disconnect())
  await keepBoth.click()
  await expect(ada.toasts).toContainText('Imported')
  for (const name of await stored()) if (!before.includes(name)) await rm(join(server.dataFolder, 'assets', name))

  await ada.page.evaluate(() => manyhands.room.reconnect())
  await expect(ada.toasts).toContainText('The server no longer has the file of “crate”')
  await expect(bo.toasts).toContainText('cannot be drawn')

  script.run(placeModel(await script.models.upload('crate.glb', file), { position: [0, 0, -6] }))
  await expect.poll(() => bo.hueAt([0.3, 0.3, 0.5])).toBe('green')
})

test('a viewer who was sent a model without a deleted part sees that part when it comes back', async ({ studio }) => {
  const { script } = studio
  const file = cubesGlb([
    { name: 'Left', at: [-1, 0.5, 0], color: GREEN, isIndexed: true },
    { name: 'Right', at: [1, 0.5, 0], color: BLUE, isIndexed: true },
  ])
  script.run(placeModel(await script.models.upload('Pair.glb', file)))
  script.run(remove(script.scene.all().find(({ name }) => name === 'Right').id))
  await script.saved()
  const vic = await studio.join('Vic', 'viewer')
  const hues = async () => [await vic.hueAt([-1, 0.5, 0.5]), await vic.hueAt([1, 0.5, 0.5])]
  await expect.poll(hues).toEqual(['green', expect.not.stringContaining('blue')])

  script.undo()
  await expect.poll(hues).toEqual(['green', 'blue'])
})
