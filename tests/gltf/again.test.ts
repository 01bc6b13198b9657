// Files that are imported for a second time, from the command line.
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { add, placeModel, remove, replaceModel, setProperty, transform } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { manyhands } from './support/processes.ts'
import { folderWith, openWorkshop } from './support/workshop.ts'

const entitiesOf = async (studio) => (await studio.request('GET', `/api/scenes/${studio.scene}`)).body.entities
const box = (id, more = {}) => add({ id, name: id, content: { kind: 'box' }, ...more })

test('scene text is refused by the scene that has it, and --update applies it by id after a checkpoint', async () => {
  const { studio, room, run, place } = await openWorkshop()
  run([
    box('Wall'),
    box('Door'),
    box('Tower', { position: [5e6 + 1 / 3, 1 / 7, 0], scale: [1e-5 / 3, 1 / 3, 1e4 / 3] }),
  ])
  const crate = await place({ 'Crate.glb': crateGlb() })
  run([
    transform([crate, 'Tower'], { rotation: [0, Math.sin(2), 0, Math.cos(2)] }),
    setProperty(crate, 'z', { b: 1, a: 2 }),
  ])
  run(setProperty(crate, 'a', 1))
  await room.saved()
  const file = join(await folderWith(), 'level.json')
  await manyhands(studio, ['export', studio.scene, '--out', file])
  const again = (...flags) => manyhands(studio, ['import', file, '--scene', studio.scene, ...flags])

  const text = JSON.parse(await readFile(file, 'utf8'))
  text.entities = text.entities.filter(({ id }) => id !== 'Door')
  text.entities[0].position = [4, 0, 0]
  text.entities.push({ id: 'Gate', name: 'Gate', content: { kind: 'box' } })
  await writeFile(file, JSON.stringify(text))
  const before = await entitiesOf(studio)

  const [refused, dry] = await Promise.all([again(), again('--update', '--dry-run')])
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/“Wall”.*--update.*--copy/) })
  expect(dry.stdout.trim().split('\n').sort()).toEqual([
    'added\tGate\tGate',
    'deleted\tDoor\tDoor',
    'moved\tWall\tWall',
  ])
  expect(await entitiesOf(studio)).toEqual(before)

  const edits = (await room.review.activity()).edits.length
  expect(await again('--update')).toMatchObject({ code: 0, stderr: expect.stringContaining('deleted “Door”') })
  expect(await again('--update')).toMatchObject({ code: 0, stderr: 'Note: The scene is up to date.\n' })
  const [, , ...untouched] = before
  expect(await entitiesOf(studio)).toMatchObject([{ id: 'Wall', position: [4, 0, 0] }, ...untouched, { id: 'Gate' }])
  expect((await room.review.activity()).edits).toHaveLength(edits + 1)
  // A named one would be what `export --watch --checkpoints` gives to the game.
  const made = (await room.review.checkpoints()).checkpoints.filter(({ name }) => name.includes('update'))
  expect(made).toMatchObject([{ kind: 'safety' }])
  expect((await room.review.sceneAt(made[0].id)).all()).toEqual(before)

  await again('--copy')
  expect(await entitiesOf(studio)).toHaveLength(2 * text.entities.length)
})

test('--replace puts a folder’s changed models in place, adds its new ones, and doubles nothing', async () => {
  const { studio, room, named } = await openWorkshop()
  const blue = crateGlb({ color: [0, 0, 1, 1] })
  const folder = await folderWith({ 'Crate.glb': crateGlb(), 'Blue.glb': blue })
  const again = (...flags) => manyhands(studio, ['import', folder, '--scene', studio.scene, ...flags])
  const roots = async () => (await entitiesOf(studio)).filter(({ parent }) => parent === null)
  await again()
  const first = await roots()
  expect(Math.abs(first[0].position[0] - first[1].position[0])).toBeGreaterThan(1.1)

  await writeFile(
    join(folder, 'Crate.glb'),
    crateGlb({ nodes: [{ name: 'Crate', mesh: 0, children: [1] }, { name: 'Hinge' }] }),
  )
  await writeFile(join(folder, 'Green.glb'), crateGlb({ color: [0, 1, 0, 1] }))
  expect(await again('--replace')).toMatchObject({ code: 0, stderr: expect.stringContaining('replaced “Crate”') })
  expect(await again('--replace')).toMatchObject({ code: 0, stderr: 'Note: The scene is up to date.\n' })

  expect(await roots()).toMatchObject([...first, { name: 'Green' }])
  await expect.poll(() => [named('Hinge').length, room.scene.count('assets')]).toEqual([1, 3])

  await writeFile(join(folder, 'Crate.glb'), crateGlb({ color: [1, 1, 1, 1] }))
  expect((await again()).stderr).toMatch(/two versions.*--replace: “Crate”/)
})

test('a model’s unit is kept for the next script, and goes through scene text', async () => {
  const { studio, room, run, named, http, export: exported } = await openWorkshop()
  const fox = join(
    await folderWith({ 'Fox.glb': crateGlb({ nodes: [{ name: 'Body', mesh: 0, scale: [25, 79, 155] }] }) }),
    'Fox.glb',
  )
  await manyhands(studio, ['import', fox, '--scene', studio.scene, '--unit', 'cm'])
  await expect.poll(() => named('Fox')).toHaveLength(1)
  const model = await room.models.of(named('Fox')[0].id)
  run([remove(named('Fox')[0].id), placeModel(model)])
  await room.saved()

  expect(await manyhands(studio, ['import', fox, '--scene', studio.scene])).toMatchObject({ code: 0, stderr: '' })
  expect((await entitiesOf(studio)).flatMap(({ name, scale }) => (name === 'Fox' ? scale[0] : []))).toEqual([
    0.01, 0.01,
  ])

  const { bytes } = await exported({ format: 'zip' })
  const { scene } = await http.importFiles(studio.scene, [{ path: 'Level.zip', file: new Blob([bytes]) }])
  expect(Object.values(scene.assets)).toMatchObject([{ name: 'Fox', unit: 'cm' }])
})

test('of several nodes with one name, each keeps its own work when an exporter drops or reorders them', async () => {
  const { room, run, upload } = await openWorkshop()
  const fence = (...places) => {
    const nodes = places.map((x) => ({ name: 'Plank', mesh: 0, translation: [x, 0, 0] }))
    return upload({ 'Fence.glb': crateGlb({ nodes, scenes: [{ nodes: [...nodes.keys()] }] }) })
  }
  const first = await fence(0, 1, 2, 3)
  run(placeModel(first))
  const tagged = room.scene.all().find(({ position }) => position[0] === 2).id
  run([setProperty(tagged, 'loose', true), box('Nail', { parent: tagged })])

  run(replaceModel(first, await fence(3, 2, 1)))
  await room.saved()

  expect(room.scene.get(tagged)).toMatchObject({ position: [2, 0, 0], properties: { loose: true } })
  expect([room.scene.get('Nail').parent, room.scene.worldMatrix('Nail')[12]]).toEqual([tagged, 2])
})
