import { LIMITS } from '@manyhands/protocol'
import { add, placeModel } from '@manyhands/sdk'
import { expect, onTestFinished, test } from 'vitest'
import { ADMIN, openStudio } from '../support/studio.ts'

/** Exports the studio's scene as a .glb, imports that as a new scene, and does both once more. Gives the last scene's entities. */
async function afterTwoTrips(studio) {
  let { scene } = studio
  for (let trip = 0; trip < 2; trip++) {
    const exported = await studio.request('GET', `/api/scenes/${scene}/export.glb`)
    expect([exported.status, exported.headers.get('manyhands-notes')]).toEqual([200, '0'])
    const imported = await studio.request('POST', '/api/imports?name=level.glb', { body: exported.body })
    expect(imported.body).toHaveProperty('id')
    scene = imported.body.id
  }
  return (await studio.request('GET', `/api/scenes/${scene}`)).body.entities
}

test('the deepest scene comes back from its own .glb', async () => {
  const studio = await openStudio()
  const room = await studio.join('Author')
  const link = (at) =>
    add({ id: `level${at}`, name: `${at}`, content: { kind: 'box' }, parent: at > 1 ? `level${at - 1}` : null })
  expect(room.run(Array.from({ length: LIMITS.depth }, (_, at) => link(at + 1))).ok).toBe(true)
  expect(room.run(link(LIMITS.depth + 1))).toMatchObject({ code: 'limit' })
  await room.saved()

  const entities = await afterTwoTrips(studio)

  expect(entities).toHaveLength(LIMITS.depth + 1)
  expect(entities.at(-1)).toMatchObject({ name: `${LIMITS.depth}`, parent: entities.at(-2).id })
})

// The benchmark `largest` does this at the real limit.
test('a full scene has room for its export’s model root, and for nothing else', async () => {
  const { entities } = LIMITS
  onTestFinished(() => void Object.assign(LIMITS, { entities }))
  const studio = await openStudio()
  const [room, empty] = [
    await studio.join('Author'),
    await studio.join('Importer', { scene: await studio.createScene(), token: ADMIN }),
  ]
  Object.assign(LIMITS, { entities: 3 })
  const boxes = (count) => Array.from({ length: count }, () => add({ content: { kind: 'box' } }))
  expect(room.run(boxes(4))).toMatchObject({ code: 'limit' })
  room.run(boxes(3))
  await room.saved()
  const { body } = await studio.request('GET', `/api/scenes/${studio.scene}/export.glb`)

  expect(empty.run(placeModel(await empty.models.upload('level.glb', body))).ok).toBe(true)
  await empty.saved()

  expect(empty.scene.all()).toHaveLength(4)
  expect(empty.run(boxes(1))).toMatchObject({ code: 'limit' })
})
