// A document holds no meshes, and a script's commands know their bounds all the same.
import { add, align, connect, drop, placeModel, replaceModel } from '@manyhands/sdk'
import { expect, onTestFinished, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { ADMIN } from '../support/studio.ts'
import { openWorkshop } from './support/workshop.ts'

const tile = (height) =>
  crateGlb({ nodes: [{ name: 'Slab', mesh: 0, translation: [0, height / 2, 0], scale: [2, height, 2] }] })
const heightOf = (room, id) => room.scene.get(id).position[1]

async function scriptIn({ url, scene }) {
  const script = await connect({ server: url, scene, token: ADMIN })
  onTestFinished(() => script.close())
  return script
}

test('a tile that a script drops rests on the tile below, whoever placed them', async () => {
  const { studio, room, place } = await openWorkshop()
  await place({ 'Thick.glb': tile(0.5) })
  const upper = await place({ 'Thin.glb': tile(0.25) }, { position: [0.5, 4, 0] })
  await room.saved()

  const script = await scriptIn(studio)
  script.run(drop(upper))
  expect(script.scene.bounds(upper)).toEqual({ min: [-0.5, 0.5, -1], max: [1.5, 0.75, 1] })

  const own = await script.models.upload('Own.glb', tile(1))
  script.run([placeModel(own, { id: 'own', position: [0, 9, 0] }), drop('own')])
  expect(heightOf(script, 'own')).toBe(0.75)

  script.run(replaceModel(own, await script.models.upload('Own.glb', tile(2))))
  script.run([add({ id: 'box', content: { kind: 'box' }, position: [0, 9, 0] }), drop('box')])
  expect(heightOf(script, 'box')).toBe(3.25)
})

test('a model that has only just come is refused until it is measured, which happens unasked', async () => {
  const { studio, room, place } = await openWorkshop()
  const script = await scriptIn(studio)
  script.run(add({ id: 'box', content: { kind: 'box' }, position: [0, 0.5, 0] }))
  const tries = []
  const stop = script.on('change', ({ ids }) => {
    const root = ids.find((id) => script.scene.get(id)?.name === 'Tile')
    if (!root) return
    stop()
    tries.push(script.run(drop(root)), script.run(align([root, 'box'], { axis: 'x' })))
  })

  const root = await place({ 'Tile.glb': tile(0.5) }, { position: [0, 4, 0] })
  await room.saved()

  await expect.poll(() => script.scene.bounds(root)?.max).toEqual([1, 4.5, 1])
  const refusal = { ok: false, message: expect.stringContaining('room.models.measured()') }
  expect(tries).toMatchObject([refusal, refusal])
  await script.models.measured()
  script.run(drop(root))
  expect(heightOf(script, root)).toBe(1)
})
