import { placeImport } from '@manyhands/scene'
import { add, remove, reparent, transform, update } from '@manyhands/sdk'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { contentOf } from './support/content.ts'
import { robotFiles } from './support/fixtures.ts'
import { openWorkshop, uploadOf } from './support/workshop.ts'

/** With a little of everything, and a part whose model has been deleted. */
async function openLevel() {
  const workshop = await openWorkshop()
  const { place, run, idOf } = workshop
  await place(robotFiles(), { position: [0.3, 0, 0] })
  const box = await place({ 'Box.glb': crateGlb() })
  run([reparent(idOf('Lid'), null), remove(box)])
  run(add({ name: 'Lamp "A"\n', content: { kind: 'light', type: 'spot' }, hidden: true, pinned: true }))
  run(add({ name: 'Crate', content: { color: '#f80', kind: 'box' }, properties: { z: [{ b: 1, a: null }], a: '' } }))
  const { 'Test.json': text, ...assets } = unzipSync((await workshop.export({ format: 'zip' })).bytes)
  const textOf = async (scene = undefined) => String((await workshop.export({ scene, format: 'json' })).bytes)
  return { ...workshop, text: String(Buffer.from(text)), assets, textOf }
}

test('moving one crate changes one line', async () => {
  const { run, idOf, text, textOf } = await openLevel()
  expect(await textOf()).toBe(text)

  run(update(idOf('Crate'), { position: [4, 0, 2] }))

  const [before, after] = [text.split('\n'), (await textOf()).split('\n')]
  expect(after).toHaveLength(before.length)
  expect(after.filter((line, at) => line !== before[at])).toEqual([
    `    {"id":"${idOf('Crate')}","name":"Crate","parent":null,"position":[4,0,2],"rotation":[0,0,0,1],"scale":[1,1,1],` +
      '"content":{"kind":"box","color":"#f80"},"properties":{"a":"","z":[{"a":null,"b":1}]}}',
  ])
})

test('it imports back whole, also after an editor has saved it again', async () => {
  const { studio, importAsScene, text, assets, textOf, export: exported } = await openLevel()
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
  const savings = [
    text,
    `\ufeff${JSON.stringify(JSON.parse(text), reversed, '\t').replaceAll('\n', '\r\n')}`,
    Buffer.from(`\ufeff${text.replaceAll('assets/', 'Assets\\\\')}`, 'utf16le'),
  ]

  for (const saved of savings) {
    const { id, notes } = await importAsScene({ 'level.json': saved, ...assets })
    expect([await textOf(id), notes]).toEqual([text, []])
  }
  const { id } = await importAsScene({ 'Test.zip': (await exported({ format: 'zip' })).bytes })
  expect(await studio.entities(id)).toEqual(await studio.entities())
  expect(await contentOf((await exported({ scene: id })).bytes)).toEqual(await contentOf((await exported()).bytes))
})

test('as a copy in the scene that it came from, it has ids of its own', async () => {
  const { studio, http, room, run, named, text, assets } = await openLevel()
  const before = room.scene.all()

  run(placeImport(await http.importFiles(studio.scene, uploadOf({ 'level.json': text, ...assets })), { again: 'copy' }))

  expect(room.scene.all()).toHaveLength(2 * before.length)
  expect(named('Hand').map(({ content }) => content.model)).toEqual(named('Robot').map(({ id }) => id))
  expect(room.scene.count('assets')).toBe(2)
  room.undo()
  expect(room.scene.all()).toEqual(before)
})

test('a scene that has been edited wrongly is refused with the cause', async () => {
  const { importAsScene, state, text, assets } = await openLevel()
  const before = await state()
  const edited = (edit) => {
    const json = JSON.parse(text)
    edit(json, json.entities[0])
    return JSON.stringify(json)
  }
  const cases = [
    [edited((json) => Object.assign(json, { version: 2 })), 'format 2'],
    [edited(({ entities }, first) => entities.push(first)), 'two entities with the id'],
    [edited((_, first) => Object.assign(first, { parent: 'nobody' })), 'a parent that does not exist'],
    [edited(({ entities }, first) => Object.assign(first, { parent: entities[1].id })), 'cannot go inside itself'],
    [edited((_, first) => Object.assign(first, { position: [1, 2] })), 'entities.0.position'],
    [edited((_, first) => Object.assign(first, { postion: [1, 2, 3] })), 'postion'],
    [text.replace('  "name"', '<<<<<<< HEAD\n  "name"'), 'merge conflict on line 4'],
  ]

  for (const [saved, cause] of cases)
    await expect(importAsScene({ 'level.json': saved, ...assets })).rejects.toThrow(cause)
  expect(await state()).toEqual(before)
})

test('four quarter turns, or a turn and its opposite, leave the text as it was', async () => {
  const { run, textOf } = await openLevel()
  const turn = (degrees, [x, y, z]) => {
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 360))
    return { rotation: [x * sin, y * sin, z * sin, cos] }
  }
  const poses = [
    { position: [4, 0.5009765625, 0] },
    { position: [0.1, 1 / 3, -7], rotation: [0.1, 0.2, 0.3, 0.9273618].map(Math.fround), scale: [1e-7, 2.5, 1] },
  ]
  const ids = run(poses.map((pose) => add({ content: { kind: 'box' }, ...pose })))
  const before = await textOf()

  for (const turns of [Array(4).fill(turn(90, [0, 1, 0])), [turn(37, [0.6, 0, 0.8]), turn(-37, [0.6, 0, 0.8])]]) {
    for (const each of turns) run(transform(ids, each))
    expect(await textOf()).toBe(before)
  }
})

test('text without its models imports where the importer has them in some scene, and nowhere else', async () => {
  const { studio, importAsScene, text, textOf } = await openLevel()
  const { id, notes } = await importAsScene({ 'level.json': text })
  expect([await textOf(id), notes]).toEqual([text, []])

  const { token } = (await studio.request('POST', '/api/invitations')).body
  const { status, body } = await studio.request('POST', '/api/imports', { token, body: Buffer.from(text) })
  expect([status, body.message]).toEqual([422, expect.stringMatching(/needs “assets\/\w+-\w+\.glb”/)])
})
