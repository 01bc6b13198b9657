import { randomBytes } from 'node:crypto'
import { remove } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { addBox, openStudio, record } from '../support/studio.ts'

const MB = 2 ** 20
const noise = () => ({ properties: { noise: randomBytes(60_000).toString('base64') } })

/** Adds boxes until the server refuses one. */
async function fill(studio) {
  const room = await studio.join('Author')
  const refusals = record(room, 'refused')
  for (let count = 0; refusals.length === 0 && count < 20; count++) {
    addBox(room, `Box ${count}`, noise())
    await room.saved().catch(() => {})
  }
  const upload = (scene) => studio.request('POST', `/api/scenes/${scene}/assets`, { body: Buffer.from(crateGlb()) })
  return { room, refusals, upload }
}

test('a scene at its quota takes only deletions, also after a restart, and its duplicate has room', async () => {
  const studio = await openStudio({ sceneQuota: MB })
  const { room, refusals, upload } = await fill(studio)
  const message = expect.stringContaining('This scene has no room left in its quota of 1 MB')
  expect(refusals).toMatchObject([{ code: 'limit', message }])
  const [kept, ...others] = room.scene.all()
  expect(others.length).toBeGreaterThan(4)

  await studio.restart()
  expect(await upload(studio.scene)).toMatchObject({ status: 507, body: { message } })
  expect((await upload(await studio.createScene())).status).toBe(201)
  room.run(others.map(({ id }) => remove(id)))
  await room.saved()
  expect(
    (await studio.request('POST', `/api/scenes/${studio.scene}/exports`, { body: { format: 'glb' } })).status,
  ).toBe(200)
  expect(await studio.link('viewer')).toHaveProperty('token')

  const copy = (await studio.request('POST', `/api/scenes/${studio.scene}/duplicate`)).body.id
  expect(Object.keys(await studio.entities(copy))).toEqual([kept.name])
  expect((await upload(copy)).status).toBe(201)
})

test('a server at its quota takes nothing new until a scene is deleted for good', async () => {
  const studio = await openStudio({ serverQuota: MB })
  const other = await studio.createScene()
  const { refusals, upload } = await fill(studio)
  const message = expect.stringContaining('The server has no room left in its quota of 1 MB')
  expect(refusals).toMatchObject([{ code: 'limit', message }])
  expect(await upload(other)).toMatchObject({ status: 507, body: { message } })
  expect((await studio.request('POST', `/api/scenes/${other}/duplicate`)).status).toBe(507)

  await studio.request('DELETE', `/api/scenes/${studio.scene}?forGood=true`)

  expect((await upload(other)).status).toBe(201)
})

test('models count, and one that would pass the quota is not stored', async () => {
  const model = Buffer.from(crateGlb())
  const studio = await openStudio({ sceneQuota: model.length / 2 + 250 })
  const { status } = await studio.request('POST', `/api/scenes/${studio.scene}/assets`, { body: model })
  expect(status).toBe(507)
  expect(await studio.server.parts.db.selectFrom('own_assets').selectAll().execute()).toEqual([])
})
