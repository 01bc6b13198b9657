// Two people change the shape of a prefab or an instance, and neither has seen the other's work.
import {
  applyToPrefab,
  bringBack,
  group,
  makePrefab,
  placeModel,
  placePrefab,
  remove,
  reparent,
  replaceModel,
  update,
} from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { stall } from '../support/faults.ts'
import { crateGlb } from '../support/glb.ts'
import { named } from '../support/pair.ts'
import { insideOf, namesIn, openTorches, partOf } from '../support/torches.ts'

test('a member stays when a group that was taken back is applied around it', async () => {
  const { a, b, as, settle, reunite, placeOf } = await openTorches()
  await as(b, update('flame', { position: [0, 2, 0] }))
  await as(b, group('flame'))
  a.disconnect()
  a.run(applyToPrefab('torch'))
  b.undo()
  await settle()

  await reunite()

  expect(namesIn(b, 'torch').sort()).toEqual(['flame', 'stick'])
  expect(placeOf('flame')).toEqual([0, 2, 0])
})

test('what joins an instance after it was moved into something deleted is a part that the instance lacks', async () => {
  const { a, b, as, reunite } = await openTorches()
  await as(
    b,
    ['soot', 'bin'].map((id) => named('box', id, { parent: 'torch' })),
  )
  a.disconnect()
  a.run(applyToPrefab('torch', { only: [{ kind: 'added', id: 'soot' }] }))
  await as(b, [reparent('soot', 'bin'), remove('bin')])

  await reunite()

  expect(namesIn(b, 'other')).toContain('soot')
  expect(b.scene.overrides('torch')).toMatchObject([{ kind: 'removed', name: 'soot' }])
})

test('a member that was brought back outside its instance stays when it is sent back in', async () => {
  const { a, b, as, reunite, watchA } = await openTorches()
  const revert = await watchA()
  a.disconnect()
  a.run(reparent('flame', null))
  await as(b, remove('flame'))
  await reunite()
  await as(b, bringBack('flame'))

  await revert()

  expect(namesIn(b, 'torch')).toEqual(['stick', 'flame'])
})

test('two people edit a prefab in place, and undo, faster than the server answers', async () => {
  const { studio, a, b, settle, refused, theirs } = await openTorches()
  const write = stall(studio.server.parts.store, 'append')
  a.openPrefab('torch')
  b.openPrefab('other')
  for (const y of [1, 2, 3]) {
    a.run(update('flame', { position: [0, y, 0] }))
    b.run(update(theirs.stick, { position: [y, 0, 0] }))
  }
  a.run(named('box', 'smoke', { parent: 'flame' }))
  b.undo()
  write.release()
  await settle()

  const poses = (root) => insideOf(b, root).map(({ name, position }) => `${name} ${position}`)
  for (const root of ['torch', 'other']) expect(poses(root)).toEqual(['stick 2,0,0', 'flame 0,3,0', 'smoke 0,0,0'])
  expect([refused, b.scene.overrides('torch'), b.scene.overrides('other')]).toEqual([[], [], []])
})

/** Gives two versions of a file, whose one part is renamed in the second. The first is placed as `lamp`. */
async function placeLamp({ a, as }) {
  const fileOf = (name) => crateGlb({ nodes: [{ name, mesh: 0 }], scenes: [{ nodes: [0] }] })
  const [old, next] = await Promise.all(['Shade', 'Globe'].map((name) => a.models.upload('Lamp.glb', fileOf(name))))
  await as(a, placeModel(old, { id: 'lamp', parent: 'torch' }))
  return { old, next }
}

test('a part that goes into a prefab while its model is replaced goes on following its file', async () => {
  const pair = await openTorches()
  const { a, b, as, reunite } = pair
  const { old, next } = await placeLamp(pair)
  const { id: shade } = partOf(a, 'lamp', 'Shade')
  a.disconnect()
  a.run(makePrefab(shade))
  await as(b, replaceModel(old, next))
  await reunite()

  await as(b, replaceModel(await b.models.of('lamp'), old))

  await expect.poll(() => b.scene.get(shade).content.path).toEqual(old.nodes[0].path)
})

test('a model’s part stays in an instance from which its root is taken', async () => {
  const pair = await openTorches()
  const { a, b, as } = pair
  await placeLamp(pair)
  const { id: shade } = partOf(a, 'lamp', 'Shade')
  await as(a, [reparent(shade, 'stick'), applyToPrefab('torch')])

  await as(a, reparent('lamp', null))

  expect(b.scene.get(shade)).toMatchObject({ parent: 'stick', content: { model: 'lamp' } })
})

/** Each gives a part of a prefab, the root of that instance, and the commands that make it go. */
const GOING = {
  async 'a new version of its model lacks'({ a, as }) {
    const body = { name: 'Body', mesh: 0 }
    const fileOf = (nodes) => crateGlb({ nodes, scenes: [{ nodes: [...nodes.keys()] }] })
    const old = await a.models.upload('Car.glb', fileOf([body, { name: 'Aerial', mesh: 0, translation: [0, 1, 0] }]))
    const next = await a.models.upload('Car.glb', fileOf([body]))
    await as(a, [placeModel(old, { id: 'car', parent: 'torch' }), applyToPrefab('torch')])
    return { part: partOf(a, 'car', 'Aerial').id, root: 'torch', commands: replaceModel(old, next) }
  },
  async 'its inner prefab drops'({ a, as, theirs }) {
    await as(a, [named('group', 'sconce'), reparent('torch', 'sconce'), makePrefab('sconce')])
    return { part: 'flame', root: 'sconce', commands: [remove(theirs.flame), applyToPrefab('other')] }
  },
}

test.each(Object.keys(GOING).flatMap((how) => ['before', 'after'].map((when) => [how, when])))(
  'what is applied inside a part that %s stays in the prefab, if it arrives %s',
  async (how, when) => {
    const pair = await openTorches()
    const { a, b, as, reunite, placeOf } = pair
    const { part, root, commands } = await GOING[how](pair)
    const adding = [named('box', 'moth', { parent: part, position: [1, 0, 0] }), applyToPrefab(root)]
    const [x, y, z] = placeOf(part)
    const [early, late] = when === 'before' ? [adding, commands] : [commands, adding]
    a.disconnect()
    expect(a.run(late)).toMatchObject({ ok: true })
    await as(b, early)

    await reunite()

    expect(placeOf('moth')).toEqual([x + 1, y, z])
    const [fresh] = b.run(placePrefab(b.scene.get(root).prefab)).ids
    expect(namesIn(b, fresh)).toContain('moth')
  },
)
