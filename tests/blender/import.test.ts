import { execFile } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { meshoptGlb, trianglesGlb } from '../gltf/support/fixtures.ts'
import { buildLevel } from '../gltf/support/level.ts'
import { folderWith, openWorkshop } from '../gltf/support/workshop.ts'

async function importInBlender(bytes) {
  const file = join(await folderWith({ 'level.glb': bytes }), 'level.glb')
  const script = join(import.meta.dirname, 'describe.py')
  await promisify(execFile)('blender', [
    '--background',
    '-noaudio',
    '--python-exit-code',
    '1',
    '--python',
    script,
    '--',
    file,
  ])
  return JSON.parse(await readFile(`${file}.json`, 'utf8'))
}

const near = (numbers) => numbers.map((each) => expect.closeTo(each, 4))
/** Blender's Z is up. */
const zUp = ([x, y, z]) => near([x, -z, y])
const distance = (a, b) => Math.hypot(...a.map((each, axis) => each - b[axis]))

test('Blender reads a game export’s poses, UVs and data', async () => {
  const workshop = await openWorkshop()
  const ids = await buildLevel(workshop)
  await workshop.place({ 'Sign.glb': trianglesGlb(['Board']) }, { position: [0, 0, 7] })
  // Blender refuses a file that requires meshopt.
  await workshop.place({ 'Pack.glb': meshoptGlb(2) })
  const objects = await importInBlender((await workshop.export({ preset: 'game' })).bytes)

  expect(objects.Orc).toMatchObject({
    origin: zUp([3, 0, 4]),
    axes: [zUp([0, 0, -1]), zUp([-1, 0, 0]), zUp([0, 2, 0])],
  })
  expect(objects.Lid).toMatchObject({ parent: 'Crate', origin: zUp([3, 2.1, 4]) })
  expect(objects.Packed.triangles[0].map(({ at }) => at)).toEqual([zUp([0, 0, 0]), zUp([1, 0, 0]), zUp([0, 2, 0])])

  // Blender's V runs the other way.
  expect(objects.Board.triangles).toEqual([
    [
      { at: zUp([0, 0, 7]), uv: near([0, 1]) },
      { at: zUp([1, 0, 7]), uv: near([1, 1]) },
      { at: zUp([0, 1.25, 7]), uv: near([0, 0]) },
    ],
  ])
  // A shape's UVs are in metres, around its doorway too.
  const edges = objects.Wall.triangles.flatMap(([a, b, c]) => [
    [a, b],
    [b, c],
    [c, a],
  ])
  expect(edges.length).toBeGreaterThan(12 * 3)
  expect(edges.map(([a, b]) => distance(a.uv, b.uv))).toEqual(near(edges.map(([a, b]) => distance(a.at, b.at))))

  expect(objects.Orc.data).toEqual({
    id: ids.barrel,
    model: 'Barrel',
    components: { enemy: { health: 100, kind: 'imp' } },
  })
  expect(objects.Shrine.data.prefab).toBe('Shrine')
  expect(objects.Plate).toMatchObject({
    type: 'EMPTY',
    data: { components: { opener: { door: objects.Door.data.id } } },
  })
  expect([objects.Note, objects.Doorway]).toEqual([undefined, undefined])
})
