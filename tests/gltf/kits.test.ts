// A kit that is imported without being placed, kept current, and swapped about.
import { mkdir, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { placeImport, removeCards } from '@manyhands/scene'
import { add, placeModel, remove, replaceModel, setProperty, swap, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { openPair } from '../support/pair.ts'
import { png, robotFiles, trianglesGlb } from './support/fixtures.ts'
import { manyhands, startManyhands } from './support/processes.ts'
import { folderWith, openWorkshop, uploadOf } from './support/workshop.ts'

const crate = (red) => crateGlb({ color: [red, 0, 0, 1] })
const cardsIn = async (room) => (await room.models.list()).map(({ category, name }) => `${category ?? ''}:${name}`)
const KIT = { 'gltf/Walls/wall.gltf.glb': crate(0.1), 'gltf/Props/Small/cup.glb': crate(0.2), 'floor.glb': crate(0.3) }
const CARDS = ['Props/Small:cup', ':floor', 'Walls:wall']

test('a kit that is not placed is part of the present scene, and a model whose placements went is not', async () => {
  const { studio, http, room, run, place, export: exported } = await openWorkshop()
  const folder = await folderWith(KIT)
  expect(await manyhands(studio, ['import', folder, '--scene', studio.scene, '--no-place'])).toMatchObject({ code: 0 })
  run(remove(await place({ 'secret.glb': crate(0.9) })))
  run(remove(...run(placeModel((await room.models.list())[0]))))
  await room.saved()
  expect(room.scene.all()).toEqual([])
  expect(await cardsIn(room)).toEqual(CARDS.toSpliced(2, 0, ':secret'))
  expect(await cardsIn(await studio.join('Vic', { role: 'viewer' }))).toEqual(CARDS)

  const namesInText = async (options) =>
    Object.values(JSON.parse((await exported({ format: 'json', ...options })).bytes).assets).map(({ name }) => name)
  expect(await namesInText({})).toEqual([])
  expect((await namesInText({ unplaced: true })).sort()).toEqual(['cup', 'floor', 'wall'])

  await studio.request('DELETE', `/api/scenes/${studio.scene}/trash`)
  await expect.poll(() => cardsIn(room)).toEqual(CARDS)
  const { bytes } = await exported({ format: 'zip', unplaced: true })
  for (const { id } of [
    await http.duplicateScene(studio.scene),
    await http.importAsScene(uploadOf({ 'a.zip': bytes })),
  ]) {
    studio.scene = id
    expect(await cardsIn(await studio.join('Vic', { role: 'viewer' }))).toEqual(CARDS)
  }
})

test('a scene that is made of a folder takes its name', async () => {
  const { studio, http } = await openWorkshop()
  const folder = await folderWith(KIT)
  studio.scene = (await manyhands(studio, ['import', folder, '--no-place'])).stdout.trim()

  expect((await http.listScenes()).scenes.at(-1)).toMatchObject({ id: studio.scene, name: basename(folder) })
  expect(await studio.entities()).toEqual({})
  expect(await cardsIn(await studio.join('Ada'))).toEqual(CARDS)
})

test('a card can be removed once nothing living uses it, and is back when a placement is', async () => {
  const { studio, http, room, run } = await openWorkshop()
  run(placeImport(await http.importFiles(studio.scene, uploadOf({ 'wall.glb': crate(1) })), { place: false }))
  const [wall] = await room.models.list()
  const removal = removeCards([{ map: 'assets', id: wall.asset }])
  const [root] = run(placeModel(wall))
  expect(room.run(removal)).toMatchObject({ code: 'conflict' })

  const colleague = await studio.join('Bo')
  await room.saved()
  await expect.poll(() => colleague.run(remove(root)).ok).toBe(true)
  await expect.poll(() => room.run(removal).ok).toBe(true)
  expect(await cardsIn(room)).toEqual([])
  colleague.undo()
  await expect.poll(() => cardsIn(room)).toEqual([':wall'])
})

test('a model that a colleague has placed outlives the undo of its import, and a removal that came first', async () => {
  const { studio, http } = await openWorkshop()
  const { a, b, as, settle, reunite } = await openPair(studio)
  const files = uploadOf({ 'cup.glb': crate(0.1), 'jug.glb': crate(0.2), 'wall.glb': crate(0.3) })
  await as(b, placeImport(await http.importFiles(studio.scene, files), { place: false }))
  const [cup, jug] = await a.models.list()

  const [placedCup] = await as(a, placeModel(cup))
  a.disconnect()
  const [placedJug] = a.run(placeModel(jug)).ids
  await as(b, removeCards([{ map: 'assets', id: jug.asset }]))
  await reunite()
  expect(await b.models.of(placedJug)).toMatchObject({ hash: jug.hash })

  b.undo()
  b.undo()
  await settle()
  expect([(await b.models.of(placedCup)).hash, (await b.models.of(placedJug)).hash]).toEqual([cup.hash, jug.hash])
  expect(await cardsIn(b)).toEqual([':cup', ':jug'])
})

test('a watched folder’s saves replace its models, and a half-written or bad file changes nothing', async () => {
  const { studio, room, run } = await openWorkshop()
  const robot = robotFiles()
  const folder = await folderWith({ 'Walls/corner.glb': crate(0.1), ...robot })
  const watching = startManyhands(studio, ['import', folder, '--scene', studio.scene, '--watch'])
  await expect.poll(() => watching.stderr, { timeout: 60_000 }).toContain('Watching')
  const [root] = run(placeModel((await room.models.list())[0]))
  const partNames = () => room.scene.all().flatMap(({ content, name }) => (content.kind === 'part' ? name : []))
  const hashes = async () => (await room.models.list()).map(({ hash }) => hash)
  const before = await hashes()

  const next = trianglesGlb(['Crate', 'Hinge'])
  await writeFile(join(folder, 'Walls/corner.glb'), next.subarray(0, next.length - 20))
  await expect.poll(() => watching.stderr).toMatch(/corner\.glb.*Nothing was changed/)
  expect(await hashes()).toEqual(before)
  await writeFile(join(folder, 'Walls/corner.glb'), next)
  await expect.poll(partNames).toEqual(['Crate', 'Hinge'])

  await mkdir(join(folder, 'Floors'))
  await writeFile(join(folder, 'Floors/corner.glb'), crate(0.5))
  await expect.poll(() => cardsIn(room)).toContain('Floors:corner')
  expect(await room.models.of(root)).toMatchObject({ category: 'Walls', nodes: [{}, { path: [['Hinge', 0]] }] })

  await writeFile(
    join(
      folder,
      Object.keys(robot).find((path) => path.endsWith('.png')),
    ),
    png(77),
  )
  await expect.poll(async () => (await hashes()).at(-1)).not.toBe(before.at(-1))
})

const doorway = (name, more = []) =>
  trianglesGlb([...more, name, `${name}_door`], (json) => {
    const at = more.length
    json.nodes[at].children = [at + 1]
    json.nodes[at + 1].translation = [at, 0, 1]
    json.scenes[0].nodes = [at]
  })

test('a swap keeps the root’s id, pose and data, and the parts that match, in one undo step', async () => {
  const { studio, room, run, place, upload, named } = await openWorkshop()
  const [first, second] = [await place({ 'wall.glb': doorway('wall') }), await place({ 'wall.glb': doorway('wall') })]
  const [door] = named('wall_door').map(({ id }) => id)
  run([
    update(first, { position: [4, 0, 0], scale: [1, 2, 1] }),
    setProperty(first, 'room', 3),
    setProperty(door, 'key', 'gold'),
  ])
  const [torch] = run(add({ name: 'Torch', content: { kind: 'box' }, parent: door }))
  await room.saved()
  const before = await studio.entities()

  const scaffold = await upload({ 'scaffold.glb': doorway('scaffold', ['unused']) })
  expect(room.run(swap(door, scaffold))).toEqual({ ok: true, ids: [first] })
  await room.saved()
  expect(room.scene.get(first)).toMatchObject({
    name: 'scaffold',
    position: [4, 0, 0],
    scale: [1, 2, 1],
    properties: { room: 3 },
  })
  expect(room.scene.get(door)).toMatchObject({
    name: 'scaffold_door',
    position: [1, 0, 1],
    properties: { key: 'gold' },
  })
  expect(room.scene.get(torch).parent).toBe(door)
  expect([(await room.models.of(first)).name, (await room.models.of(second)).name]).toEqual(['scaffold', 'wall'])

  room.undo()
  await room.saved()
  expect(await studio.entities()).toEqual(before)

  const plain = await upload({ 'plain.glb': trianglesGlb(['plain']) })
  expect(room.run(swap([first], plain))).toMatchObject({ ok: true, trashed: [door] })
  expect(room.scene.get(torch)).toBeDefined()
})

test('a model that is swapped for a shape stands where that stood, at its own unit, and a group is refused', async () => {
  const { room, run, upload, idOf } = await openWorkshop()
  const [box, group] = run([
    add({ name: 'Blockout', content: { kind: 'box' }, position: [5, 2, 0], shape: { size: [4, 4, 1] } }),
    add({ content: { kind: 'group' } }),
  ])
  const [torch] = run(add({ content: { kind: 'box' }, parent: box, position: [1, 1, 1] }))
  const model = { ...(await upload({ 'crate.glb': crateGlb() })), unit: 'cm' }
  const torchWas = room.scene.worldMatrix(torch).map((value) => expect.closeTo(value))

  expect(room.run(swap([box, group], model))).toMatchObject({ code: 'invalid' })
  run(swap(box, model))
  await room.saved()
  expect(room.scene.get(box)).toMatchObject({ name: 'Blockout', position: [5, 0, 0], scale: [0.01, 0.01, 0.01] })
  expect(room.scene.get(box).shape).toBeUndefined()
  expect(room.scene.get(idOf('Crate')).parent).toBe(box)
  expect(room.scene.worldMatrix(torch)).toEqual(torchWas)
})

test('a replacement keeps a part that was renamed and remodelled along with its parent', async () => {
  const { room, run, place, upload, idOf } = await openWorkshop()
  const root = await place({ 'wall.glb': doorway('wall') })
  const door = idOf('wall_door')
  run(setProperty(door, 'key', 'gold'))

  run(replaceModel(await room.models.of(root), await upload({ 'v2.glb': doorway('scaffold', ['a', 'b']) })))
  expect(room.scene.get(door)).toMatchObject({ name: 'scaffold_door', properties: { key: 'gold' } })
})

test('a swap is reverted whole, and one made offline meets a colleague’s edit to a part', async () => {
  const { studio, place, upload, idOf } = await openWorkshop()
  const { a, b, as, settle, reunite, watchA, names } = await openPair(studio)
  const root = await place({ 'wall.glb': doorway('wall') })
  const [door, arch] = [idOf('wall_door'), await upload({ 'arch.glb': doorway('arch', ['unused']) })]
  await expect.poll(() => a.scene.get(door)).toBeDefined()
  await settle()
  const revert = await watchA()

  a.disconnect()
  a.run(swap(root, arch))
  await as(b, setProperty(door, 'key', 'gold'))
  await reunite()
  expect(b.scene.get(door)).toMatchObject({ name: 'arch_door', properties: { key: 'gold' } })

  await revert()
  expect(names()).toEqual(['wall', 'wall', 'wall_door'])
  expect(b.scene.get(door).properties).toEqual({ key: 'gold' })
})
