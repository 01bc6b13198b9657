import { truncate } from 'node:fs/promises'
import { dirname } from 'node:path'
import { placeModel, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { zipSync } from 'fflate'
import { crateGlb } from '../support/glb.ts'
import type { Designer } from './support/designer.ts'
import { download, dropFromDisk, onDisk, pick } from './support/files.ts'
import { unpackGlb } from './support/models.ts'
import { test } from './support/studio.ts'

const CENTRED = crateGlb({ nodes: [{ name: 'Body', mesh: 0 }] })
const IN_CENTIMETRES = crateGlb({ nodes: [{ name: 'Body', mesh: 0, scale: [80, 200, 80] }] })

const heightOf = async (designer: Designer, name: string) => (await designer.position(name))?.[1]
const namesIn = (glb: Buffer) => unpackGlb(glb).json.nodes.map(({ name }: { name: string }) => name)

async function openExport({ page }: Designer) {
  await page.keyboard.press('ControlOrMeta+Shift+E')
  return page.getByRole('dialog', { name: 'Export' })
}

test('a folder, dropped or picked, brings its side files, and its model rests on the surface', async ({ studio }) => {
  await studio.add('Table')
  const ada = await studio.join('Ada')
  const { json, binary } = unpackGlb(CENTRED)
  json.buffers[0].uri = 'data/mesh%20data.bin'
  const [gltf = ''] = await onDisk({ 'Kit/Barrel.gltf': JSON.stringify(json), 'Kit/data/mesh data.bin': binary })

  await pick(ada, () => ada.choose('Add', 'Import files…'), gltf)
  await expect(ada.toasts).toContainText('“Barrel.gltf” needs “data/mesh data.bin”')
  await ada.button('Dismiss').click()

  await dropFromDisk(ada, [dirname(gltf)], await ada.pixelOf([0, 1, 0]))
  await expect(ada.toasts).toContainText('Imported “Barrel”, 1 × 1 × 1 m.')
  expect(await heightOf(ada, 'Barrel')).toBe(1.5)
  await ada.page.keyboard.press('ControlOrMeta+Z')
  await expect(ada.row('Barrel')).toBeHidden()

  await pick(ada, () => ada.choose('Add', 'Import a folder…'), dirname(gltf))
  await expect(ada.row('Barrel')).toBeVisible()
})

test('a dropped zip brings every model in it', async ({ studio }) => {
  const ada = await studio.join('Ada')
  const zip = Buffer.from(zipSync({ 'Kit/Barrel.glb': CENTRED, 'Kit/Crate.GLB': crateGlb() }))
  await dropFromDisk(ada, await onDisk({ 'Kit.zip': zip }), await ada.pixelOf([0, 0, 0]))
  await expect.poll(async () => (await ada.selected()).sort()).toEqual(['Barrel', 'Crate'])
})

test('an import can be cancelled, and then adds nothing and complains of nothing', async ({ studio }) => {
  const ada = await studio.join('Ada')
  await ada.page.route('**/imports?*', () => {})
  await ada.dropFile('Slow.glb', CENTRED, await ada.pixelOf([0, 0, 0]))
  await expect(ada.toasts.getByRole('progressbar')).toBeVisible()

  await Promise.all([ada.page.waitForEvent('requestfailed'), ada.button('Cancel').click()])
  await expect(ada.toasts).toBeEmpty()
  expect(studio.script.scene.all()).toEqual([])
})

test('files dropped on the home page become a scene, where a model in centimetres is put right', async ({ studio }) => {
  const ada = await studio.arrive({ name: 'Ada' })
  await ada.page.goto(`${studio.origin}/#token=${studio.server.adminToken}`)
  await expect(ada.button('Import')).toBeVisible()
  await dropFromDisk(ada, await onDisk({ 'Wardrobe.glb': IN_CENTIMETRES }), [300, 300])

  await expect(ada.toasts).toContainText('Imported “Wardrobe”, 80 × 200 × 80 m.')
  await ada.button('centimetres 0.8 × 2 × 0.8 m').click()
  await expect.poll(async () => (await ada.pose('Wardrobe'))?.scale).toEqual([0.01, 0.01, 0.01])
  expect(await ada.position('Wardrobe')).toEqual([0, 0, 0])
})

test('a model that is dropped in centimetres still stands where it was dropped', async ({ studio }) => {
  const ada = await studio.join('Ada')
  await ada.dropFile('Wardrobe.glb', IN_CENTIMETRES, await ada.pixelOf([0, 0, 0]))
  await ada.button('centimetres 0.8 × 2 × 0.8 m').click()
  await expect.poll(() => heightOf(ada, 'Wardrobe')).toBe(1)
})

test('a viewer exports the scene, with or without what is hidden, or the selection, or as text', async ({ studio }) => {
  await studio.add('Wall')
  await studio.add('Door')
  studio.script.run(update(await studio.add('Secret'), { hidden: true }))
  await studio.script.saved()
  const vic = await studio.join('Vic', 'viewer')
  await vic.select('Door')
  const dialog = await openExport(vic)

  expect(namesIn((await download(vic)).bytes)).toEqual(['Wall', 'Door'])
  await expect(dialog.getByRole('status')).toContainText(/Test\.glb.*hidden.*“Secret”/)

  await dialog.getByLabel('Include hidden entities').check()
  expect(namesIn((await download(vic)).bytes)).toEqual(['Wall', 'Door', 'Secret'])

  await dialog.getByLabel('Only the selection').check()
  await dialog.getByLabel('.gltf').check()
  expect(JSON.parse(String((await download(vic)).bytes)).nodes).toMatchObject([{ name: 'Door' }])

  await dialog.getByLabel('Scene as text').check()
  const { name, bytes } = await download(vic)
  const { scene } = await studio.admin.importFiles(studio.scene, [{ path: name, file: new Blob([bytes]) }])
  expect(scene?.entities).toEqual(studio.script.scene.all())
})

test('exporting and dropping the file again, three times over, adds no nodes', async ({ studio }) => {
  const ada = await studio.join('Ada')
  let file = { name: 'Crate.glb', bytes: crateGlb() }
  for (const [trip, x] of [-1, 0.5, 1, -0.5].entries()) {
    await ada.dropFile(file.name, file.bytes, await ada.pixelOf([x, 0, 0]))
    // The third file has the name of one earlier export. The fourth has that of two, so neither is offered.
    if (trip === 2) await ada.button('Keep both and place the new').click()
    await expect.poll(() => ada.selected()).toEqual([file.name.replace('.glb', '')])
    const dialog = await openExport(ada)
    file = await download(ada)
    const { nodes, scenes } = unpackGlb(file.bytes).json
    expect(namesIn(file.bytes).sort()).toEqual(['Crate', 'Crate', 'Lid'])
    const lidX = await ada.page.evaluate(() => {
      const { scene } = manyhands.room
      return scene.worldMatrix(scene.all().find(({ name }) => name === 'Lid')?.id ?? '')?.[12]
    })
    expect(nodes[scenes[0].nodes[0]].translation[0]).toBeCloseTo(lidX ?? Number.NaN)

    await ada.page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
    await ada.page.keyboard.press('Delete')
    await expect.poll(() => studio.script.scene.all()).toEqual([])
    await ada.lookFrom([4, 4, 6])
  }
})

test('of a dropped folder, only the models and what they name are sent, and a bad one is left out', async ({
  studio,
}) => {
  const ada = await studio.join('Ada')
  const [blend = ''] = await onDisk({
    'Kit/Barrel.blend': 'BLENDER',
    'Kit/Barrel.glb': CENTRED,
    'Kit/Cut.glb': CENTRED.subarray(0, 99),
  })
  await truncate(blend, 300 * 2 ** 20)

  await dropFromDisk(ada, [dirname(blend)], await ada.pixelOf([0, 0, 0]))

  await expect(ada.toasts).toContainText(
    /Imported “Barrel”.*“Kit\/Cut.glb” is truncated.*left out: “Kit\/Barrel.blend”/,
  )
})

test('“Export the selection” gives the selection under its own name, whatever format was used last', async ({
  studio,
}) => {
  await studio.add('Wall')
  await studio.add('Door')
  const ada = await studio.join('Ada')
  await (await openExport(ada)).getByLabel('Scene as text').check()
  await ada.press('Escape')

  await ada.select('Door')
  await ada.press('ControlOrMeta+K')
  await ada.page.keyboard.type('Export the selection')
  await ada.press('Enter')
  const { name, bytes } = await download(ada)

  expect([name, namesIn(bytes)]).toEqual(['Door.glb', ['Door']])
})

test('a shape has the same colour when it comes back from a .glb', async ({ studio }) => {
  const { script, admin, scene } = studio
  const box = await studio.add('Box', { content: { kind: 'box', color: '#b03020' }, position: [0, 0.5, 0] })
  const ada = await studio.join('Ada')
  const pixels = [await ada.pixelOf([0, 1, 0]), await ada.pixelOf([0, 0.5, 0.5])]
  await expect.poll(() => ada.hueAt([0, 1, 0])).toBe('red')
  const before = await ada.colorsAt(pixels)

  const { file } = await admin.exportScene(scene, { format: 'glb' })
  await studio.remove(box)
  await expect.poll(() => ada.hueAt([0, 1, 0])).toBe('dark')
  script.run(placeModel(await script.models.upload('Level.glb', new Uint8Array(await file.arrayBuffer()))))

  await expect.poll(() => ada.colorsAt(pixels)).toEqual(before)
})

test('a model’s card shows its credits', async ({ studio }) => {
  const extras = { title: 'Old anvil', author: 'Studio One (https://example.com/one)', license: 'CC-BY-4.0' }
  const { script } = studio
  script.run(placeModel(await script.models.upload('Anvil.glb', crateGlb({ asset: { version: '2.0', extras } }))))
  const vic = await studio.join('Vic', 'viewer')
  await vic.page.getByRole('tab', { name: 'Models' }).click()

  await expect(vic.button('Anvil')).toHaveAttribute('title', /CC-BY-4.0 · Studio One/)
  await vic.button('Actions for Anvil').click()
  await vic.page.getByRole('menuitem', { name: 'Credits…' }).click()
  await expect(vic.page.getByRole('dialog')).toContainText(/Old anvil.*example.com\/one.*CC-BY-4.0/)
})
