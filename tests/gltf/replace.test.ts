import { add, placeModel, remove, replaceModel, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { openWorkshop } from './support/workshop.ts'

const chest = (children) => {
  const nodes = [{ name: 'Body', mesh: 0, children: children.map((_, at) => at + 1) }, ...children]
  return crateGlb({ nodes })
}
const OLD = chest([
  { name: 'Lid', translation: [0, 1, 0], extras: { hinge: 'left', wood: 'oak', old: true } },
  { name: 'Latch', translation: [0, 0, 1] },
  { name: 'Label' },
])
const NEW = chest([
  { name: 'Label' },
  { name: 'Handle' },
  { name: 'Lid', translation: [0, 2, 0], scale: [3, 3, 3], extras: { hinge: 'back', wood: 'pine', fresh: true } },
])

async function openChests() {
  const workshop = await openWorkshop()
  const { room, run } = workshop
  const [old, next] = [await room.models.upload('Chest.glb', OLD), await room.models.upload('Chest v2.glb', NEW)]
  const roots = run([placeModel(old), placeModel(old, { position: [9, 0, 0] })])
  return { ...workshop, old, next, roots }
}

test('a new version reaches every placement, keeps what people changed, and is one undo step', async () => {
  const { studio, room, run, named, idOf, roots, next } = await openChests()
  const latches = named('Latch').map(({ id }) => id)
  run([
    update(idOf('Lid'), {
      name: 'My lid',
      position: [0, 5, 0],
      properties: { hinge: 'right', wood: 'oak', old: true },
    }),
    remove(idOf('Label')),
    add({ name: 'Key', content: { kind: 'box' }, parent: latches[1] }),
  ])
  const before = room.scene.all()

  const result = room.run(replaceModel(await room.models.of(idOf('Lid')), next))

  expect(result).toEqual({ ok: true, ids: roots, trashed: latches })
  expect(room.scene.all().map(({ name }) => name)).toEqual([
    ...['Chest', 'Body', 'My lid', 'Handle'],
    ...['Chest', 'Body', 'Lid', 'Label', 'Handle', 'Key'],
  ])
  expect(named('My lid')[0]).toMatchObject({ position: [0, 5, 0], scale: [3, 3, 3] })
  expect(named('My lid')[0].properties).toEqual({ hinge: 'right', wood: 'pine', fresh: true })
  expect(named('Lid')[0]).toMatchObject({ position: [0, 2, 0], properties: { hinge: 'back' } })
  expect(room.scene.worldMatrix(idOf('Key')).slice(12, 15)).toEqual([9, 0, 1])
  expect(await room.models.of(roots[0])).toMatchObject({ name: 'Chest', hash: next.hash })
  await room.saved()
  expect(await studio.entities()).toHaveProperty('Handle')

  expect(room.undo()).not.toHaveProperty('skipped')
  expect(room.scene.all()).toEqual(before)
  expect((await room.models.of(roots[0])).hash).not.toBe(next.hash)
})

test('a replacement is refused whole while someone holds a part that it would change', async () => {
  const { studio, room, idOf, old, next } = await openChests()
  await room.saved()
  const grab = (await studio.join('Holder')).grab([idOf('Latch')])
  await expect.poll(() => room.holder(idOf('Latch'))).toBeDefined()
  const before = room.scene.all()

  expect(room.run(replaceModel(old, next))).toMatchObject({ code: 'locked', holder: { name: 'Holder' } })
  expect(room.scene.all()).toEqual(before)

  grab.cancel()
  await expect.poll(() => room.run(replaceModel(old, next)).ok).toBe(true)
  expect(room.run(replaceModel(old, next))).toMatchObject({ code: 'not-found' })
})
