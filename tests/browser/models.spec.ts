import { update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { compressedCrate, skinnedCrate } from './support/models.ts'
import { test } from './support/studio.ts'

const RED = [1, 0, 0, 1]
const BLUE = [0, 0.1, 1, 1]

test('Draco and meshopt files show, with nothing fetched from elsewhere', async ({ studio }) => {
  const ada = await studio.join('Ada')
  const origins = new Set<string>()
  ada.page.on('request', (request) => origins.add(new URL(request.url()).origin))

  await ada.dropFile('Draco.glb', await compressedCrate('draco', RED), await ada.pixelOf([-1.5, 0, 0]))
  await expect.poll(() => ada.selected()).toEqual(['Draco'])
  await ada.dropFile('Meshopt.glb', await compressedCrate('meshopt', BLUE), await ada.pixelOf([1.5, 0, 0]))
  await expect.poll(() => ada.selected()).toEqual(['Meshopt'])
  await ada.select()

  await expect.poll(() => ada.hueAt([-1.5, 0.5, 0.5])).toBe('red')
  expect(await ada.hueAt([1.5, 0.5, 0.5])).toBe('blue')
  expect([...origins]).toEqual([studio.origin])
})

test('each copy of a skinned model follows its own joints, and is picked where it shows', async ({ studio }) => {
  const ada = await studio.join('Ada')
  const file = await skinnedCrate(RED)
  for (const [name, x] of [
    ['Left', -1.5],
    ['Right', 1.5],
  ] as const) {
    await ada.dropFile(`${name}.glb`, file, await ada.pixelOf([x, 0, 0]))
    await expect.poll(() => ada.selected()).toEqual([name])
  }
  await ada.select()

  const hips = () => studio.script.scene.all().filter(({ name }) => name === 'Hip')
  await expect.poll(hips).toHaveLength(2)
  studio.script.run(update(hips()[1]?.id ?? '', { position: [0, 2, 0] }))
  await expect.poll(() => ada.hueAt([1.5, 2, 0.5])).toBe('red')
  expect(await ada.hueAt([1.5, 0.3, 0.5])).toBe('dark')
  expect(await ada.hueAt([-1.5, 0.5, 0.5])).toBe('red')
  await ada.click([1.5, 2, 0.5])
  expect(await ada.selected()).toEqual(['Right'])
})

test('a file that is not glTF changes nothing; a huge model is framed, and its notes are shown', async ({ studio }) => {
  const ada = await studio.join('Ada')
  const middle = await ada.pixelOf([0, 0, 0])
  await ada.dropFile('notes.glb', Buffer.from('Remember the milk, and the bread too.'), middle)
  await expect(ada.toasts).toContainText(/“notes\.glb” is not/)
  expect(studio.script.scene.all()).toEqual([])
  await ada.button('Dismiss').click()

  const nodes = [{ name: 'Hull', mesh: 0, scale: [150, 40, 40] }, { name: 'Stray' }]
  await ada.dropFile('Ship.glb', crateGlb({ nodes }), middle)
  await expect(ada.toasts).toContainText('not placed')
  const isInView = async (x: number) => {
    const [across = -1] = await ada.pixelOf([x, 0, 0]).catch(() => [])
    return across > 150 && across < 760
  }
  await expect.poll(() => Promise.all([-75, 75].map(isInView))).toEqual([true, true])
})
