import type { Vec3 } from '@manyhands/gizmo-core'
import { add, duplicate, placeModel, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { type Designer, hueOf } from './support/designer.ts'
import { cubesGlb } from './support/models.ts'
import { test } from './support/studio.ts'

const CUBES = [
  { name: 'Left', at: [-1.5, 0.5, 0], color: [1, 0, 0, 1], isIndexed: true },
  { name: 'Above', at: [0, 2, 0], color: [1, 0, 0, 1], isIndexed: true },
  { name: 'Right', at: [1.5, 0.5, 0], color: [0, 0.1, 1, 1], isIndexed: true },
  { name: 'Top left', at: [-1.5, 2, 0], color: [0, 1, 0, 1], isIndexed: false },
  { name: 'Top right', at: [1.5, 2, 0], color: [0, 1, 0, 1], isIndexed: false },
]
const MIDDLE = [0, 0.5, 0]

async function huesAt(designer: Designer, centres: number[][]) {
  const pixels = await Promise.all(centres.map(([x, y, z]) => designer.pixelOf([x, y, z + 0.5])))
  return (await designer.colorsAt(pixels)).map(hueOf).join(' ')
}

for (const hasMultiDraw of [true, false]) {
  test(`meshes that share buffers each show their own triangles, ${hasMultiDraw ? 'with' : 'without'} multi-draw`, async ({
    studio,
  }) => {
    const { script } = studio
    script.run(placeModel(await script.models.upload('Cubes.glb', cubesGlb(CUBES))))
    const idOf = (name: string) => script.scene.all().find((entity) => entity.name === name)?.id ?? ''
    const ada = await studio.arrive({ name: 'Ada' })
    await ada.page.addInitScript((hasMultiDraw) => {
      const { getExtension } = WebGL2RenderingContext.prototype
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === 'WEBGL_multi_draw' && !hasMultiDraw ? null : getExtension.call(this, name)
      }
    }, hasMultiDraw)
    await ada.open((await studio.link('editor')).url)
    await ada.lookFrom([1.2, 1.5, 8], [0, 1.2, 0])
    const hues = () => huesAt(ada, [...CUBES.map(({ at }) => at), MIDDLE])
    await expect.poll(hues).toBe('red red blue green green dark')

    const [copy] = script.run(duplicate([idOf('Above')])).ids
    script.run(update(copy, { position: [0, -1.5, 0] }))
    await expect.poll(hues).toBe('red red blue green green red')

    await studio.remove(idOf('Above'))
    await studio.remove(idOf('Top left'))
    await expect.poll(hues).toBe('red dark blue dark green red')

    script.run(update(idOf('Top right'), { scale: [-1, 1, 1] }))
    await expect.poll(hues).toBe('red dark blue green dark red')
    expect(studio.faults.splice(0)).toEqual(hasMultiDraw ? [] : [expect.stringContaining('multi_draw')])
  })
}

test('among thousands, each keeps its place, its colour and its shadow, also after a lost context', async ({
  studio,
}) => {
  const first = await studio.add('First', { content: { kind: 'box', color: '#ff0000' }, position: [-1.5, 0.5, 0] })
  const ada = await studio.join('Ada')
  await ada.lookFrom([1.2, 1.5, 8])
  const hues = () => huesAt(ada, [[-1.5, 0.5, 0], MIDDLE, [1.5, 0.5, 0]])
  await expect.poll(hues).toBe('red dark dark')

  const farOff = () => add({ content: { kind: 'plane' }, position: [0, 0, 500] })
  studio.script.run(Array.from({ length: 2_500 }, farOff))
  const last = await studio.add('Last', { content: { kind: 'box', color: '#0033ff' }, position: [1.5, 0.5, 0] })
  await expect.poll(hues).toBe('red dark blue')

  const context = await ada.page.evaluateHandle(async () => {
    const canvas = document.querySelector('canvas')
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    context.loseContext()
    await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve))
    return context
  })
  studio.script.run(update(last, { position: [0, 0.5, 0] }))
  await expect.poll(() => ada.position('Last')).toEqual(MIDDLE)
  await context.evaluate((context) => context.restoreContext())
  await expect.poll(hues).toBe('red blue dark')

  const besideFirst: Vec3 = [-0.85, 0, -0.3]
  const brightness = async () => (await ada.colorsAt([await ada.pixelOf(besideFirst)]))[0][2]
  await ada.lookFrom([-0.8, 6, 0.5], besideFirst)
  const shaded = await brightness()
  await studio.remove(first)
  await expect.poll(brightness).toBeGreaterThan(shaded + 5)
  expect(studio.faults.splice(0)).toEqual([expect.stringContaining('Lost'), expect.stringContaining('Restored')])
})
