import { add, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { openPair } from '../support/pair.ts'

const LONGER = { scale: [1.5, 1, 1], pivot: [-3, 0, 0], axes: 'local', resize: true }
const door = (id, x) =>
  add({ id, parent: 'wall', content: { kind: 'box' }, shape: { hole: true }, position: [x, 0, 0] })
const worldX = (room, id) => room.scene.worldMatrix(id)[12]

async function openWall() {
  const pair = await openPair()
  await pair.as(pair.a, [add({ id: 'wall', content: { kind: 'box' }, shape: { size: [6, 3, 0.2] } }), door('door', 1)])
  return pair
}

test('a resize is watched without a scale, locks the size, and leaves a door that is added meanwhile in place', async () => {
  const { a, b, as, settle } = await openWall()
  const grab = a.grab(['wall'])
  await grab.granted
  grab.move(LONGER)

  await expect.poll(() => b.shown('wall')).toMatchObject({ position: [1.5, 0, 0], scale: [1, 1, 1] })
  for (const room of [a, b]) expect(room.run(update('wall', { shape: { size: [1, 1, 1] } })).code).toBe('locked')
  await as(b, door('late', -2))
  expect((await grab.commit()).ok).toBe(true)
  await settle()

  expect(b.scene.get('wall')).toMatchObject({ shape: { size: [9, 3, 0.2] }, scale: [1, 1, 1] })
  expect([worldX(b, 'door'), worldX(b, 'late')]).toEqual([1, -2])

  await as(b, door('later', 2))
  a.undo()
  await settle()
  expect(b.scene.get('wall').shape.size).toEqual([6, 3, 0.2])
  expect(['door', 'late', 'later'].map((id) => worldX(b, id))).toEqual([1, -2, 3.5])
})

test('a resize made offline keeps a colleague’s other measures and colour', async () => {
  const { a, b, as, reunite, refused } = await openWall()
  a.disconnect()
  const grab = a.grab(['wall'])
  grab.move(LONGER)
  await grab.commit()
  await as(b, [update('wall', { shape: { sides: 8 } }), update('wall', { content: { kind: 'box', color: '#f00' } })])
  await reunite()

  expect(b.scene.get('wall').shape).toEqual({ size: [9, 3, 0.2], sides: 8 })
  expect([worldX(b, 'door'), b.scene.get('wall').content.color]).toEqual([1, '#f00'])
  expect(refused).toEqual([])
})
