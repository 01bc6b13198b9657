import { duplicate, group, placeModel, replaceModel, transform, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb, packGlb } from '../support/glb.ts'
import { compressedCrate, ktx2Crate, skinnedCrate, unpackGlb } from './support/models.ts'
import { test } from './support/studio.ts'

const RED = [1, 0, 0, 1]
const GREEN = [0, 1, 0, 1]
const BLUE = [0, 0.1, 1, 1]

test('Draco, meshopt and KTX2 files show, with nothing fetched from elsewhere', async ({ studio }) => {
  const ada = await studio.join('Ada')
  const origins = new Set<string>()
  ada.page.context().on('request', (request) => origins.add(new URL(request.url()).origin))

  await ada.dropFile('Draco.glb', await compressedCrate('draco', RED), await ada.pixelOf([-1.5, 0, 0]))
  await expect.poll(() => ada.selected()).toEqual(['Draco'])
  await ada.dropFile('Meshopt.glb', await compressedCrate('meshopt', BLUE), await ada.pixelOf([1.5, 0, 0]))
  await expect.poll(() => ada.selected()).toEqual(['Meshopt'])
  const packed = unpackGlb(await compressedCrate('meshopt', RED))
  const ratified = JSON.parse(JSON.stringify(packed.json).replaceAll('EXT_meshopt', 'KHR_meshopt'))
  await ada.dropFile('Ratified.glb', packGlb(ratified, packed.binary), await ada.pixelOf([0, 0, -2]))
  await expect.poll(() => ada.selected()).toEqual(['Ratified'])
  await ada.dropFile('Basis.glb', ktx2Crate(GREEN), await ada.pixelOf([0, 0, 0]))
  await expect.poll(() => ada.selected()).toEqual(['Basis'])
  await ada.select()

  await expect.poll(() => ada.hueAt([-1.5, 0.5, 0.5])).toBe('red')
  await expect.poll(() => ada.hueAt([1.5, 0.5, 0.5])).toBe('blue')
  await expect.poll(() => ada.hueAt([0, 0.5, 0.5])).toBe('green')
  await expect.poll(() => ada.hueAt([0, 1.1, -2])).toBe('red')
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

test('a copy of a rig inside its model follows its own joints, and the first stays', async ({ studio }) => {
  const { script } = studio
  script.run(placeModel(await script.models.upload('Walker.glb', await skinnedCrate(RED))))
  const parts = script.scene.all().filter(({ content }) => content.kind === 'part')
  const [armature] = script.run(group(parts.map(({ id }) => id))).ids
  const [copy] = script.run(duplicate(armature)).ids
  const ada = await studio.join('Ada')

  script.run(transform(copy, { translation: [-2, 0, 0] }))

  await expect.poll(() => ada.hueAt([-2, 0.5, 0.5])).toBe('red')
  expect(await ada.hueAt([0, 0.5, 0.5])).toBe('red')
})

test('a skin still follows its joints after a replacement that is undone between two frames', async ({ studio }) => {
  const { script } = studio
  const red = await script.models.upload('Red.glb', await skinnedCrate(RED))
  const blue = await script.models.upload('Blue.glb', await skinnedCrate(BLUE))
  script.run(placeModel(red))
  const ada = await studio.join('Ada')
  await expect.poll(() => ada.hueAt([0, 0.3, 0.5])).toBe('red')

  // As in a tab that is in the background.
  const resume = await ada.page.evaluateHandle(() => {
    const { requestAnimationFrame: request } = window
    const held = []
    window.requestAnimationFrame = (callback) => held.push(callback)
    return () => {
      window.requestAnimationFrame = request
      for (const callback of held) request(callback)
    }
  })
  const hashes = () =>
    ada.page.evaluate(() =>
      manyhands.room.scene
        .ids('assets')
        .map((id) => manyhands.room.scene.value('assets', id).hash)
        .toArray(),
    )
  script.run(replaceModel(red, blue))
  await expect.poll(hashes).toEqual([blue.hash])
  script.undo()
  await expect.poll(hashes).toEqual([red.hash])
  await resume.evaluate((resume) => resume())
  await expect.poll(() => ada.hueAt([0, 0.3, 0.5])).toBe('red')

  script.run(update(script.scene.all().find(({ name }) => name === 'Hip').id, { position: [0, 2, 0] }))
  await expect.poll(() => ada.hueAt([0, 2, 0.5])).toBe('red')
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
  await expect(ada.toasts).toContainText('are left out')
  const isInView = async (x: number) => {
    const [across = -1] = await ada.pixelOf([x, 0, 0]).catch(() => [])
    return across > 150 && across < 760
  }
  await expect.poll(() => Promise.all([-75, 75].map(isInView))).toEqual([true, true])
})

test('a mesh that is all sparse shows, and a mirrored node shows its outside', async ({ studio }) => {
  await studio.add('Inside', { content: { kind: 'box', color: '#0033ff' }, scale: [0.9, 0.9, 0.9] })
  const { json, binary } = unpackGlb(crateGlb({ color: RED, nodes: [{ mesh: 0, scale: [-1, 1, 1] }] }))
  const indices = Buffer.from(Array.from({ length: 36 }, (_, index) => index))
  json.buffers[0].byteLength += indices.length
  json.bufferViews.push({ buffer: 0, byteOffset: binary.length, byteLength: indices.length })
  const sparse = { count: 36, values: { bufferView: 0 }, indices: { bufferView: 1, componentType: 5121 } }
  Object.assign(json.accessors[0], { bufferView: undefined, sparse })
  const model = await studio.script.models.upload('Shell.glb', packGlb(json, Buffer.concat([binary, indices])))
  studio.script.run(placeModel(model, { position: [0, 0.5, 0] }))

  const ada = await studio.join('Ada')
  await expect.poll(() => ada.hueAt([0, 0.5, 0.5])).toBe('red')
})

test('a model’s light shines, and its camera can be looked through', async ({ studio }) => {
  await studio.add('Wall', { content: { kind: 'box', color: '#888888' }, position: [-1.5, 0.5, 0] })
  const ada = await studio.join('Ada')
  const lamp = crateGlb({
    extensionsUsed: ['KHR_lights_punctual'],
    extensions: { KHR_lights_punctual: { lights: [{ type: 'point', color: [0, 1, 0], intensity: 20 }] } },
    cameras: [{ type: 'perspective', perspective: { yfov: 1, znear: 0.1 } }],
    scenes: [{ nodes: [0, 1] }],
    nodes: [
      { name: 'Bulb', translation: [-1.5, 0.5, 2], extensions: { KHR_lights_punctual: { light: 0 } } },
      { name: 'Eye', translation: [3, 1, 0], camera: 0 },
    ],
  })
  await ada.dropFile('Lamp.glb', lamp, await ada.pixelOf([0, 0, 0]))
  await expect.poll(() => ada.selected()).toEqual(['Lamp'])
  await ada.select('Eye')
  await ada.lookFrom([4, 4, 6])
  await expect.poll(() => ada.hueAt([-1.5, 0.5, 0.5])).toBe('green')

  await ada.page.keyboard.press('0')
  const xOf = async (z: number) => (await ada.pixelOf([3, 1, z]).catch(() => [Number.NaN]))[0]
  await expect.poll(async () => Math.abs((await xOf(-2)) - (await xOf(-20)))).toBeLessThan(10)
})

test('a model that cannot be decoded is a red box, and says why', async ({ studio }) => {
  const ada = await studio.join('Ada')
  const { json, binary } = unpackGlb(await compressedCrate('draco', BLUE))
  await ada.dropFile('Torn.glb', packGlb(json, binary.fill(0xff, 12)), await ada.pixelOf([-1.5, 0, 0]))

  await expect(ada.toasts).toContainText(/“Torn” cannot be drawn.*could not be decoded/)
  await expect.poll(() => ada.selected()).toEqual(['Torn'])
  await ada.select()
  await ada.button('Dismiss').first().click()
  await expect.poll(() => ada.hueAt([-1.5, 0.5, 0.5])).toBe('red')
  expect(studio.faults.splice(0)).toEqual([expect.stringContaining('DRACOLoader: Decoding failed')])
})

test('a model’s buffers and textures are freed with its last copy', async ({ studio }) => {
  await studio.add('Box', { position: [-2, 0.5, 0] })
  const ada = await studio.join('Ada')
  await ada.hueAt([-2, 0.5, 0])
  const held = await ada.page.evaluateHandle(() => {
    const held = { buffers: new Set<unknown>(), textures: new Set<unknown>() }
    const gl = document.querySelector('canvas')?.getContext('webgl2') as WebGL2RenderingContext
    const { createBuffer, deleteBuffer, createTexture, deleteTexture } = gl
    const note = <Made>(made: Made, set: Set<unknown>) => set.add(made) && made
    Object.assign(gl, {
      createBuffer: () => note(createBuffer.call(gl), held.buffers),
      createTexture: () => note(createTexture.call(gl), held.textures),
      deleteBuffer: (buffer: WebGLBuffer) => [held.buffers.delete(buffer), deleteBuffer.call(gl, buffer)],
      deleteTexture: (texture: WebGLTexture) => [held.textures.delete(texture), deleteTexture.call(gl, texture)],
    })
    return held
  })
  const counts = () => held.evaluate(({ buffers, textures }) => [buffers.size, textures.size])

  async function comeAndGo(name: string, color: number[], hue: string) {
    await ada.dropFile(`${name}.glb`, ktx2Crate(color), await ada.pixelOf([0, 0, 0]))
    await expect.poll(() => ada.selected()).toEqual([name])
    await expect.poll(() => ada.hueAt([-0.3, 0.7, 0.5])).toBe(hue)
    const inUse = await counts()
    await ada.page.keyboard.press('Delete')
    await expect.poll(() => ada.hueAt([-0.3, 0.7, 0.5])).toBe('dark')
    return { inUse, left: await counts() }
  }

  // The first also brings what all models share.
  const first = await comeAndGo('First', RED, 'red')
  const second = await comeAndGo('Second', GREEN, 'green')
  expect(second.left).toEqual(first.left)
  expect(second.inUse.map((count, at) => count > (second.left[at] ?? count))).toEqual([true, true])
})
