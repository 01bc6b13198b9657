import { join } from 'node:path'
import { remove } from '@manyhands/sdk'
import { Housekeeping } from '@manyhands/server/features/housekeeping/housekeeping.ts'
import { startServer } from '@manyhands/server/server.ts'
import { expect, onTestFinished, test } from 'vitest'
import { liveIn, portraitOf } from '../hosting/support/lived-in.ts'
import { manyhands, scratchFolder } from '../hosting/support/operator.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'
import { newLocation, startCluster } from './support/cluster.ts'
import { S3_KEYS } from './support/s3.ts'

Object.assign(process.env, S3_KEYS)
const run = (args, env = {}) => manyhands(args, { from: 'build', env: { ...S3_KEYS, ...env } })

async function startForTest(options) {
  const cluster = await startCluster(options)
  onTestFinished(cluster.close)
  return cluster
}

/** Waits for a renewal: the thread that makes them first compiles its sources, and the first lease may not last. */
async function openRenewingNode({ database, assets }) {
  const studio = await openStudio({ database, assets })
  const own = studio.server.parts.db.selectFrom('nodes').select('expires_at').where('url', '=', studio.url)
  const expiry = async () => (await own.executeTakeFirstOrThrow()).expires_at
  await expect.poll(expiry).toBeGreaterThan(await expiry())
  return studio
}

test('a single node’s backup restores into a cluster, and the cluster’s back into a single node', async () => {
  const [single, folder, location] = [await openStudio(), await scratchFolder(), await newLocation()]
  const { link } = await liveIn(single, { moves: 110 })
  const original = await portraitOf(single.url, ADMIN)
  const [there, back] = [join(folder, 'there.zip'), join(folder, 'back.zip')]

  expect(await run(['backup', '--data', single.folder, '--out', there])).toMatchObject({ code: 0 })
  expect(await run(['restore', there, ...location.args])).toMatchObject({ code: 0 })
  const cluster = await startForTest({ location })
  expect(await portraitOf(cluster.balancer.url, ADMIN)).toEqual(original)

  const room = await cluster.join(single.scene, 'Ada', { token: link.token })
  addBox(room, 'Made in the cluster')
  await room.saved()
  const refused = await run(['restore', there, '--overwrite', ...location.args])
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('Stop them all') })

  expect(await run(['backup', '--out', back, ...location.args])).toMatchObject({ code: 0 })
  expect(await run(['restore', back, '--data', join(folder, 'data')])).toMatchObject({ code: 0 })
  const log = { level: 'error', write: console.error }
  const again = await startServer({ host: '127.0.0.1', port: 0, data: join(folder, 'data'), adminToken: ADMIN, log })
  onTestFinished(again.close)
  expect(await portraitOf(`http://127.0.0.1:${again.address.port}`, ADMIN)).toEqual(
    await portraitOf(cluster.balancer.url, ADMIN),
  )
})

test('nodes that start together make one starter scene and one admin token, which `token` replaces on all', async () => {
  const cluster = await startForTest({ adminToken: null })
  const [first, another] = cluster.nodes.filter(({ link }) => link.includes('#sign-in='))
  expect(another).toBeUndefined()
  const other = cluster.nodes.find((node) => node !== first)
  const { token } = await cluster.api(other, 'none').signIn(first.link.split('#sign-in=')[1])
  const scenesAt = (node, token) =>
    cluster
      .api(node, token)
      .listScenes()
      .then(
        ({ scenes }) => scenes.length,
        ({ code }) => code,
      )
  const answers = (token) => Promise.all(cluster.nodes.map((node) => scenesAt(node, token)))
  expect(await answers(token)).toEqual([1, 1, 1])
  expect(cluster.nodes.map(({ stdout }) => stdout).join('')).not.toContain('not-to-be-printed')

  const { stdout } = await run(['token', ...cluster.args])

  await expect.poll(() => answers(token), { interval: 250 }).toEqual(Array(3).fill('unauthorized'))
  expect(await answers(stdout.trim())).toEqual([1, 1, 1])
})

test('a node with wrong keys, or with a store of its own, gets one clear line', async () => {
  const { database, assets } = await newLocation()
  await openStudio({ database, assets })
  const serve = ['serve', '--port', '0', '--database', database, '--data', await scratchFolder()]

  const results = [await run([...serve, '--assets', assets], { AWS_SECRET_ACCESS_KEY: 'wrong' }), await run(serve)]

  expect(results).toMatchObject([
    { code: 1, stderr: expect.stringMatching(/^Cannot use s3:.* 403 SignatureDoesNotMatch.*\n$/) },
    { code: 1, stderr: expect.stringMatching(/^The other nodes keep models in s3:.*\n$/) },
  ])
})

test('nodes that give the same address are warned of it', async () => {
  const { database, assets } = await newLocation()
  const first = await openStudio({ database, assets })
  const second = await openStudio({ database, assets, nodeUrl: first.url })

  await expect.poll(() => second.logs.join('')).toContain('gives the same address')
})

test('housekeeping leaves a room to its owner, and takes up a scene that has none', async () => {
  const location = await newLocation()
  const [owner, other] = [await openRenewingNode(location), await openRenewingNode(location)]
  const room = await owner.join('Ada')
  room.run(remove(addBox(room, 'Crate')))
  await room.saved()
  const { db } = owner.server.parts
  await db.updateTable('scenes').set({ created_at: 0 }).execute()
  await db.updateTable('edits').set({ made_at: 0 }).execute()

  await new Housekeeping(other.server.parts).run()
  expect((await room.review.trash()).trash).toHaveLength(1)

  await owner.stop()
  await new Housekeeping(other.server.parts).run()
  expect((await other.request('GET', `/api/scenes/${owner.scene}/trash`)).body.trash).toEqual([])
  expect(other.logs.join('')).not.toContain('Cannot tidy')
})

test('the database itself refuses a write under a lease that has been taken away', async () => {
  const { database, assets } = await newLocation()
  const { server, scene } = await openStudio({ database, assets })
  const { db, rooms } = server.parts

  await rooms.ifOurs(scene, async (fence) => {
    await db.updateTable('room_leases').set({ claim: 'a later one' }).execute()
    await expect(fence((tx) => tx.deleteFrom('snapshots').execute())).rejects.toThrow('moving to another node')
  })
  expect.assertions(1)
})

test('a node whose rooms’ thread is busy for longer than a lease keeps its rooms', async () => {
  const studio = await openRenewingNode(await newLocation())
  const claims = () => studio.server.parts.db.selectFrom('room_leases').select('claim').execute()
  await studio.entities()
  const before = await claims()

  // As loading a very large scene does.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6_000)

  expect((await studio.request('GET', '/readyz')).status).toBe(200)
  expect([before.length, await claims()]).toEqual([1, before])
})
