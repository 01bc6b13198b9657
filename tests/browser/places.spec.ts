import { add, placeModel, reparent, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { hueOf } from './support/designer.ts'
import { skinnedCrate } from './support/models.ts'
import { test } from './support/studio.ts'

const box = (color: string) => ({ kind: 'box', color }) as const
const plus = (a, b) => a.map((value, axis) => value + b[axis])
/** Every twelfth pixel of the middle of the viewport. */
async function picture(designer) {
  const { x, y, width, height } = await designer.page.locator('canvas').first().boundingBox()
  const steps = (from: number, length: number) =>
    Array.from({ length: length / 20 }, (_, at) => from + length * 0.2 + at * 12)
  return designer.colorsAt(steps(x, width).flatMap((column) => steps(y, height).map((row) => [column, row])))
}
const countUnlike = (a, b) =>
  a.filter((color, at) => color.some((value, each) => Math.abs(value - b[at][each]) > 10)).length

test('5,000 km out, a scene draws, picks, snaps and drags as it does near the origin', async ({ studio }) => {
  const { script } = studio
  const glass = crateGlb({
    materials: [{ alphaMode: 'BLEND', pbrMetallicRoughness: { baseColorFactor: [0, 0, 1, 0.7] } }],
  })
  script.run([
    add({ name: 'Post', content: box('#ff0000'), position: [0.1, 0.5, 0.2], scale: [0.1, 1, 0.1] }),
    add({ content: { kind: 'sphere' }, position: [0.3, 0.5, -1.2] }),
    add({ content: { kind: 'light', type: 'point', intensity: 2 }, position: [0.8, 1.3, -0.7] }),
    placeModel(await script.models.upload('Glass.glb', glass), { position: [-1.3, 0, 0.3] }),
    placeModel(await script.models.upload('Skin.glb', await skinnedCrate([0, 1, 0, 1])), { position: [1.7, 0, -0.3] }),
  ])
  const [site] = script.run(add({ content: { kind: 'group' } })).ids
  script.run(
    reparent(
      script.scene.childrenOf(null).filter((id) => id !== site),
      site,
    ),
  )
  const ada = await studio.join('Ada')
  await ada.select('Post')
  async function goTo(place) {
    script.run(update(site, { position: place }))
    await ada.lookFrom(plus(place, [1, 2.2, 4]), plus(place, [0, 0.5, 0]))
    await expect.poll(() => ada.hueAt(plus(place, [1.7, 0.5, 0.2]))).toBe('green')
    await expect.poll(() => ada.hueAt(plus(place, [-1.3, 0.5, 0.8]))).toBe('blue')
  }

  await goTo([160, 0, 160])
  const near = await picture(ada)
  const far = [500_000, 0, -5_400_000]
  await goTo(far)
  expect(countUnlike(await picture(ada), near)).toBeLessThan(3)

  await ada.press('Shift+D')
  await ada.doubleClick(plus(far, [0.1, 0.9, 0.25]))
  await expect.poll(() => ada.selected()).toEqual(['Post'])
  await ada.set('Snap settings', { 'Move step': '25cm', 'Move onto': { option: 'grid' } })
  await ada.press('s')
  await ada.grab('move-x')
  await ada.dragBy(40, 0)
  await ada.release()
  expect([0.25, 0.5, 0.75]).toContain((await ada.position('Post'))[0])
})

test('a bolt and a hill 3 km away both show, whichever is looked at, and a sign stays in front of the hill', async ({
  studio,
}) => {
  await studio.add('Bolt', { content: box('#00ff00'), position: [0, 1, 0], scale: [0.01, 0.01, 0.01] })
  await studio.add('Hill', { content: box('#ff0000'), position: [0, 350, -3600], scale: [1200, 700, 1200] })
  await studio.add('Sign', { content: box('#0033ff'), position: [0, 300, -2999.8], scale: [600, 200, 0.1] })
  const ada = await studio.join('Ada')
  const onSign = [-250, -150, -50, 50, 150, 250].map((x) => [x, 300 + x / 4, -2999.7])
  const hues = async () => {
    const pixels = await Promise.all([[0, 1, 0.005], [450, 300, -3000], ...onSign].map((point) => ada.pixelOf(point)))
    return (await ada.colorsAt(pixels)).map(hueOf).join(' ')
  }
  for (const target of [
    [0, 1, 0],
    [0, 1, -3000],
  ]) {
    await ada.lookFrom([0, 1, 0.25], target)
    await expect.poll(hues).toBe('green red blue blue blue blue blue blue')
  }
})

test("Blender's default lamp lights its cube without burning it out", async ({ studio }) => {
  const glb = crateGlb({
    color: [0.8, 0.8, 0.8, 1],
    scenes: [{ nodes: [0, 1] }],
    nodes: [
      { name: 'Cube', mesh: 0, scale: [2, 2, 2] },
      { name: 'Light', translation: [4.08, 5.9, -1.01], extensions: { KHR_lights_punctual: { light: 0 } } },
    ],
    extensionsUsed: ['KHR_lights_punctual'],
    extensions: { KHR_lights_punctual: { lights: [{ type: 'point', intensity: 54_351 }] } },
  })
  studio.script.run(placeModel(await studio.script.models.upload('Untitled.glb', glb)))
  const ada = await studio.join('Ada')
  const faces = async () => {
    const pixels = await Promise.all(
      [
        [0, 1, 0],
        [1, 0.5, 0],
        [0, 0.5, 1],
      ].map((point) => ada.pixelOf(point)),
    )
    return (await ada.colorsAt(pixels)).map(([, green]) => green)
  }
  await expect.poll(async () => Math.min(...(await faces()))).toBeGreaterThan(120)
  expect(Math.max(...(await faces()))).toBeLessThan(248)

  await ada.press('Shift+L')
  await expect.poll(async () => (await faces())[2]).toBeLessThan(170)
  const [top, , unlit] = await faces()
  expect(top).toBeGreaterThan(unlit + 30)
})

test('glass that is twice the size is twice as thick', async ({ studio }) => {
  const glass = (thicknessFactor: number) => ({
    pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0 },
    extensions: {
      KHR_materials_transmission: { transmissionFactor: 1 },
      KHR_materials_volume: { thicknessFactor, attenuationDistance: 1, attenuationColor: [0.4, 1, 1] },
    },
  })
  const glb = crateGlb({
    scenes: [{ nodes: [0, 1, 2] }],
    nodes: [
      { mesh: 0, translation: [-2, 1, 0] },
      { mesh: 0, translation: [0, 1, -0.5], scale: [2, 2, 2] },
      { mesh: 1, translation: [2, 1, 0] },
    ],
    meshes: [0, 1].map((material) => ({ primitives: [{ attributes: { POSITION: 0 }, material }] })),
    materials: [glass(1), glass(2)],
    extensionsUsed: ['KHR_materials_transmission', 'KHR_materials_volume'],
  })
  await studio.add('Wall', {
    content: { kind: 'sphere', color: '#ffffff' },
    position: [0, 1, -503],
    scale: [1000, 1000, 1000],
  })
  studio.script.run(placeModel(await studio.script.models.upload('Glass.glb', glb)))
  const ada = await studio.join('Ada')
  await ada.lookFrom([0, 1, 12], [0, 1, 0])
  const reds = async () =>
    (await ada.colorsAt(await Promise.all([-2, 0.3, 2].map((x) => ada.pixelOf([x, 1.2, 0.5]))))).map(([red]) => red)
  await expect
    .poll(async () => {
      const [thin, , thick] = await reds()
      return thin - thick
    })
    .toBeGreaterThan(25)
  const [, scaled, thick] = await reds()
  expect(Math.abs(scaled - thick)).toBeLessThan(8)
})
