// A model gets a new version while other people work on its placements. Each must end with the parts of its file.
import { compareScenes, groupIntoLines } from '@manyhands/scene/review'
import {
  array,
  bringBack,
  duplicate,
  paste,
  placeModel,
  remove,
  replaceModel,
  setProperty,
  update,
} from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { named, openPair } from '../support/pair.ts'
import { openWorkshop } from './support/workshop.ts'

const fileOf = (...nodes) => crateGlb({ nodes, scenes: [{ nodes: nodes.map((_, at) => at) }] })
const carWith = (name, mesh = undefined) =>
  fileOf({ name: 'Body', mesh: 0 }, { name, mesh, translation: [0, name.length, 0] })
const [AERIAL, SPOILER] = [
  ['Aerial', 'Body'],
  ['Body', 'Spoiler'],
]

/** One placement, `car`, of a file with an aerial. */
async function openGarage(files = [carWith('Aerial'), carWith('Spoiler'), carWith('Roof rack')]) {
  const pair = await openPair((await openWorkshop()).studio)
  const { a, b, as } = pair
  const [old, next, third] = await Promise.all(files.map((bytes) => a.models.upload('Car.glb', bytes)))
  await as(a, placeModel(old, { id: 'car' }))
  const partsOf = (root) => b.scene.all().filter(({ content }) => content.kind === 'part' && content.model === root)
  return {
    ...pair,
    old,
    next,
    third,
    partsOf,
    idOf: (name) => partsOf('car').find((part) => part.name === name).id,
    expectParts: (root, names) =>
      expect
        .poll(() =>
          partsOf(root)
            .map(({ content }) => content.path.at(-1)[0])
            .sort(),
        )
        .toEqual(names),
  }
}

test('reverting one placement leaves it with the parts of its model’s file', async () => {
  const { a, b, as, watchA, old, next, expectParts } = await openGarage()
  await as(a, placeModel(old, { id: 'other' }))
  const revert = await watchA({ entity: 'car' })
  await as(a, replaceModel(old, next))

  await revert()

  const { hash } = await b.models.of('car')
  for (const root of ['car', 'other']) await expectParts(root, hash === old.hash ? AERIAL : SPOILER)
})

test('undoing a replacement takes a colleague’s new placement back to the old version too', async () => {
  const { a, b, as, old, next, expectParts } = await openGarage()
  await as(a, replaceModel(old, next))
  await as(b, placeModel(await b.models.of('car'), { id: 'other' }))

  a.undo()

  for (const root of ['car', 'other']) await expectParts(root, AERIAL)
})

test('and leaves no copy of a part that the old version lacks', async () => {
  const { a, b, as, old, next, idOf, expectParts } = await openGarage()
  await as(a, replaceModel(old, next))
  await as(b, duplicate(idOf('Spoiler')))

  a.undo()

  await expectParts('car', AERIAL)
})

test('a placement that was in the trash comes back up to date, and a part that is gone does not', async () => {
  const { a, b, as, old, next, idOf, expectParts } = await openGarage()
  const aerial = idOf('Aerial')
  await as(b, remove('car'))
  await as(a, replaceModel(old, next))

  await as(b, bringBack('car'))

  await expectParts('car', SPOILER)
  expect(b.run(bringBack(aerial)).ok).toBe(false)
})

test('so does one that was made offline meanwhile', async () => {
  const { a, b, as, reunite, old, next, expectParts } = await openGarage()
  a.disconnect()
  const [copy] = a.run(duplicate('car')).ids
  await as(b, replaceModel(old, next))

  await reunite()

  await expectParts(copy, SPOILER)
})

test('and so do hundreds, which the server takes a few at a time', async () => {
  const { a, b, as, reunite, old, next } = await openGarage()
  a.disconnect()
  a.run(array('car', { counts: [250, 1, 1], step: [4, 0, 0] }))
  await as(b, replaceModel(old, next))

  await reunite()

  const count = (name) => b.scene.all().filter((entity) => entity.name === name).length
  await expect.poll(() => ['Aerial', 'Spoiler'].map(count)).toEqual([0, 250])
})

test('and one that is pasted from an older clipboard, which brings no second model', async () => {
  const { a, as, old, next, expectParts } = await openGarage()
  const { text } = a.copy('car')
  await as(a, replaceModel(old, next))

  const [copy] = await as(a, paste(text))

  await expectParts(copy, SPOILER)
  expect([...a.scene.ids('assets')]).toHaveLength(1)
})

test('of two different replacements at once the first stands, and the author of the second is told', async () => {
  const { a, b, as, reunite, refused, old, next, third, expectParts } = await openGarage()
  a.disconnect()
  a.run(replaceModel(old, third))
  await as(b, replaceModel(old, next))

  await reunite()
  await expectParts('car', SPOILER)

  expect(refused).toMatchObject([{ code: 'conflict' }])
  refused[0].retry()
  await expectParts('car', ['Body', 'Roof rack'])
})

test('a replacement that loses to another changes none of the parts', async () => {
  const files = ['Aerial', 'Mast', 'Pole'].map((name) => fileOf({ name, mesh: 0 }))
  const { a, b, as, reunite, refused, old, next, third, expectParts } = await openGarage(files)
  await as(b, replaceModel(old, third))
  a.disconnect()
  a.run(replaceModel(await a.models.of('car'), next))
  await as(b, replaceModel(await b.models.of('car'), old))

  await reunite()

  await expectParts('car', ['Aerial'])
  expect(refused.map(({ message }) => message)).toEqual([
    `B (guest) has set the file of “Car” to version ${old.hash.slice(0, 7)}. Yours was version ${next.hash.slice(0, 7)}.`,
  ])
})

test('a new node does not pass for a deleted one that has neither its name, its mesh nor its pose', async () => {
  const meshes = { meshes: [0, 1].map((mode) => ({ primitives: [{ attributes: { POSITION: 0 }, mode }] })) }
  const withMeshes = (name, mesh) =>
    crateGlb({
      ...meshes,
      nodes: [
        { name: 'Body', mesh: 0 },
        { name, mesh, translation: [0, mesh, 0] },
      ],
      scenes: [{ nodes: [0, 1] }],
    })
  const { a, as, old, next, idOf, expectParts } = await openGarage([withMeshes('Aerial', 0), withMeshes('Spoiler', 1)])
  await as(a, remove(idOf('Aerial')))

  await as(a, replaceModel(old, next))

  await expectParts('car', SPOILER)
})

test('a replacement has its new parts, though those that it brings back from the trash were purged', async () => {
  const { studio, a, as, settle, reunite, refused, old, next, expectParts } = await openGarage()
  await as(a, replaceModel(old, next))
  a.undo()
  await settle()
  a.disconnect()
  a.run(replaceModel(old, next))
  await studio.request('DELETE', `/api/scenes/${studio.scene}/trash`)

  await reunite()

  await expectParts('car', SPOILER)
  expect(refused).toEqual([])
})

test('two replacements by the same file make each new part once', async () => {
  const { a, b, as, reunite, refused, old, next, expectParts } = await openGarage()
  a.disconnect()
  a.run(replaceModel(old, next))
  await as(b, replaceModel(old, next))

  await reunite()

  await expectParts('car', SPOILER)
  expect(refused).toEqual([])
})

test.each([
  ['holds', (room, id) => room.grab([id]).granted],
  ['has moved', (room, id) => room.run(update(id, { position: [1, 1, 1] }))],
])('a replacement that meets a colleague who %s a part is not made by half', async (_, work) => {
  const { a, b, settle, reunite, refused, old, next, idOf, expectParts } = await openGarage()
  a.disconnect()
  a.run(replaceModel(old, next))
  await work(b, idOf('Aerial'))
  await settle()

  await reunite()

  await expectParts('car', AERIAL)
  expect((await b.models.of('car')).hash).toBe(old.hash)
  expect(refused).toHaveLength(1)
})

test('a replacement is of the chosen model, even if another has come to hold the same file', async () => {
  const { a, as, old, next, third, expectParts } = await openGarage()
  await as(a, placeModel({ ...next, name: 'Racer' }, { id: 'racer' }))
  await as(a, replaceModel(old, next))

  await as(a, replaceModel(await a.models.of('car'), third))

  await expectParts('car', ['Body', 'Roof rack'])
  await expectParts('racer', SPOILER)
})

test('among parts of one name, data stays with the one that is in the same place', async () => {
  const planks = (...places) => fileOf(...places.map((x) => ({ name: 'Plank', mesh: 0, translation: [x, 0, 0] })))
  const { a, as, old, next, partsOf, placeOf } = await openGarage([planks(1, 2, 3), planks(0, 1, 2, 3)])
  const { id } = partsOf('car')[1]
  await as(a, [setProperty(id, 'tag', 'loose'), named('box', 'lamp', { parent: id })])

  expect(a.run(replaceModel(old, next))).toEqual({ ok: true, ids: ['car'] })
  await as(a, [])

  expect(partsOf('car').filter(({ properties }) => properties)).toMatchObject([{ id, position: [2, 0, 0] }])
  expect(placeOf('lamp')).toEqual([2, 0, 0])
})

test('a deleted part stays deleted though nodes have no names, and a renamed node renames its part', async () => {
  const [wall, roof, porch] = [0, 3, 6].map((y) => ({ mesh: 0, translation: [0, y, 0] }))
  const door = { mesh: 0, translation: [1, 0, 0] }
  const { a, as, old, next, partsOf } = await openGarage([
    fileOf(wall, roof, { ...door, name: 'Door' }),
    fileOf(porch, wall, roof, { ...door, name: 'Gate' }),
  ])
  await as(a, remove(partsOf('car')[1].id))

  await as(a, replaceModel(old, next))

  expect(partsOf('car').map(({ position }) => position)).toEqual([wall, door, porch].map((node) => node.translation))
  expect(partsOf('car')[1].name).toBe('Gate')
})

test('a replacement shows in a comparison, and its line of activity can be reverted', async () => {
  const { a, b, as, old, next, idOf, expectParts } = await openGarage()
  const { id: since } = await b.review.createCheckpoint('Before')
  await as(a, replaceModel(old, next))
  expect(compareScenes(await b.review.sceneAt(since), b.scene).edited).toEqual(['car', idOf('Body')])

  const [{ actions }] = groupIntoLines((await b.review.activity()).edits)
  const [entity] = actions.find(({ verb }) => verb === 'replaced').ids
  await b.review.revert({ since, person: a.person, entity })

  await expectParts('car', AERIAL)
})

test('placeModel takes a name, and refuses a key that it does not know', async () => {
  const { a, old } = await openGarage()

  expect(a.scene.get(a.run(placeModel(old, { name: 'Taxi' })).ids[0]).name).toBe('Taxi')
  expect(a.run(placeModel(old, { postion: [1, 0, 0] }))).toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('postion'),
  })
  expect(a.run(placeModel(old, { id: 'car' }))).toMatchObject({ code: 'conflict' })
})
