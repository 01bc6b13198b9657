import { Logger, WebIO } from '@gltf-transform/core'
import { add, group, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { areaOf, expectSound, volumeOf } from '../../packages/scene/test/support/meshes.ts'
import { openWorkshop } from './support/workshop.ts'

const box = (id, size, rest = {}) => add({ id, name: id, content: { kind: 'box' }, shape: { size }, ...rest })
const hole = (id, size, rest) => box(id, size, { ...rest, shape: { size, hole: true } })

/** By the names of the nodes: each one's mesh, or null. */
async function meshesIn({ bytes }) {
  const nodes = (await new WebIO().setLogger(new Logger(Logger.Verbosity.ERROR)).readBinary(bytes))
    .getRoot()
    .listNodes()
  const meshOf = (primitive) => ({
    positions: primitive.getAttribute('POSITION').getArray(),
    normals: primitive.getAttribute('NORMAL').getArray(),
    uvs: primitive.getAttribute('TEXCOORD_0').getArray(),
    indices: Uint32Array.from(primitive.getIndices().getArray()),
  })
  return Object.fromEntries(
    nodes.map((node) => [node.getName(), node.getMesh() && meshOf(node.getMesh().listPrimitives()[0])]),
  )
}

test('a wall goes out cut, closed and in metres, and its holes as nodes without meshes', async () => {
  const { run, export: exported } = await openWorkshop()
  run([
    box('wall', [6, 3, 0.2], { position: [10, 1.5, 0] }),
    hole('door', [1, 2, 0.2], { parent: 'wall', position: [1, -0.5, 0] }),
    hole('healed', [1, 1, 1], { parent: 'wall', position: [-2, 0, 0], hidden: true }),
    box('crumb', [0.5, 0.5, 0.1], { position: [9, 1.5, 0] }),
    hole('window', [1, 1, 1], { position: [9, 1.5, 0] }),
    add({ name: 'stairs', content: { kind: 'stairs' }, shape: { size: [2, 4, 6], steps: 20 } }),
  ])
  run(group(['wall', 'crumb', 'window']))

  const all = await meshesIn(await exported({ hidden: true }))
  expect(all).toMatchObject({ door: null, healed: null, window: null, crumb: null })
  expect(volumeOf(all.wall)).toBeCloseTo((18 - 2 - 1) * 0.2, 5)
  expect(volumeOf(all.stairs)).toBeCloseTo((48 * 21) / 40, 5)
  for (const mesh of [all.wall, all.stairs]) expectSound(mesh)

  const alone = await meshesIn(await exported({ select: ['wall'] }))
  expect(alone.wall).toEqual(all.wall)
})

test('a shape that is sized by its scale keeps that scale and its unit mesh, with UVs in metres all the same', async () => {
  const { run, export: exported } = await openWorkshop()
  run(add({ name: 'old', content: { kind: 'box' }, scale: [6, 3, 0.2] }))
  const { old } = await meshesIn(await exported())

  expect(areaOf(old)).toBe(6)
  expectSound({ ...old, positions: old.positions.map((value, at) => value * [6, 3, 0.2][at % 3]) })
})

test('holes that are too fine to cut fail the export by name, and the next export works', async () => {
  const { run, export: exported } = await openWorkshop()
  const ball = (id) => add({ id, parent: 'rock', content: { kind: 'sphere' }, shape: { hole: true, sides: 128 } })
  run([box('rock', [2, 2, 2]), ball('a'), ball('b')])
  await expect(exported()).rejects.toThrow('“rock” cannot be cut: the holes that reach it have more than 10,000 faces.')

  run(update('a', { shape: { sides: 8 } }))
  expect(volumeOf((await meshesIn(await exported())).rock)).toBeCloseTo(8 - Math.PI / 6, 2)
})
