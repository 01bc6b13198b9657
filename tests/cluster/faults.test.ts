import { connectPostgres } from '@manyhands/server/storage/postgres.ts'
import { beforeAll, beforeEach, expect, inject, onTestFinished, test } from 'vitest'
import { editOf, rawClient, stockClient } from '../support/clients.ts'
import { ADMIN, addBox } from '../support/studio.ts'
import { type Cluster, startCluster } from './support/cluster.ts'
import { startCrowd } from './support/crowd.ts'
import { control } from './support/postgres.ts'

/** The product's promise. Nearly all of the wait is a lease running out, so a busy machine adds little. */
const RESUMES_WITHIN_S = 10

const readiness = (node) => fetch(`${node.url}/readyz`).then(({ status }) => status, String)

let cluster: Cluster
beforeAll(async () => {
  cluster = await startCluster()
  return cluster.close
})
beforeEach(() => allReady())

async function allReady() {
  for (const node of cluster.nodes) await expect.poll(() => readiness(node)).toBe(200)
}

async function secondsUntil(happens) {
  const startMs = performance.now()
  await happens()
  return Math.round((performance.now() - startMs) / 100) / 10
}

test('after kill -9 of the owner, editing resumes', async () => {
  const crowd = await startCrowd(cluster)
  const owner = await cluster.ownerOf(crowd.scene)
  await crowd.holdOn()

  await owner.kill()
  onTestFinished(() => owner.restart())
  // Before anyone is back to send again what the database might lack.
  await crowd.expectNothingLost()
  const seconds = await secondsUntil(crowd.everyoneEdits)
  await crowd.someoneIsGranted()

  console.log(`kill -9: resumed in ${seconds} s; ${await crowd.finish()}`)
  expect(seconds).toBeLessThan(RESUMES_WITHIN_S)
})

test('after SIGSTOP of the owner, editing resumes, and SIGCONT does no harm', async () => {
  const crowd = await startCrowd(cluster)
  const owner = await cluster.ownerOf(crowd.scene)
  await crowd.holdOn()

  const resume = owner.pause()
  onTestFinished(resume)
  await crowd.expectNothingLost()
  const seconds = await secondsUntil(crowd.everyoneEdits)
  await crowd.someoneIsGranted()

  resume()
  await allReady()
  await crowd.everyoneEdits()
  expect(await cluster.ownerOf(crowd.scene)).not.toBe(owner)
  console.log(`SIGSTOP: resumed in ${seconds} s; ${await crowd.finish()}`)
  expect(seconds).toBeLessThan(RESUMES_WITHIN_S)
})

test('a former owner that wakes does not write, acknowledge, grant, relay or serve a read', async () => {
  const [former, other] = cluster.nodes
  const scene = await cluster.createScene()
  const author = await cluster.join(scene, 'Author', { at: former })
  const crate = addBox(author, 'Crate')
  await author.saved()
  const [stale, watcher] = [await rawClient({ ...former, scene }, ADMIN), await rawClient({ ...former, scene }, ADMIN)]
  for (const client of [stale, watcher]) await client.sync()
  const forwarded = stockClient({ url: other.url, scene }, ADMIN)
  await forwarded.synced()
  author.close()
  // A message that has passed the fence when the node stops is only late, so none may be on its way.
  for (const client of [stale, watcher]) {
    await expect.poll(() => client.presenceOf(forwarded.doc)).toEqual({ guest: false })
    await expect.poll(() => client.presenceOf(author.scene.doc)).toBe(null)
  }

  const resume = former.pause()
  onTestFinished(resume)
  const successor = await cluster.join(scene, 'Successor', { at: other })
  addBox(successor, 'Newer')
  await successor.saved()
  expect(await successor.grab([crate]).granted).toMatchObject({ ok: true })
  // A stock client has no watchdog. The node that forwards it moves it on.
  await expect.poll(() => [...forwarded.map('names').values()]).toContain('Newer')

  for (const client of [stale, watcher]) client.received.length = 0
  // The first two need no write, so the database could not fence them.
  stale.send({ type: 'grab', grab: 1, ids: [crate] })
  stale.send({ type: 'sync-request', stateVector: new Uint8Array([0]) })
  stale.send(editOf(1, ['names', crate, 'Stale', 'Crate']))
  const read = fetch(`${former.url}/api/scenes/${scene}`, { headers: { authorization: `Bearer ${ADMIN}` } })
  resume()

  for (const client of [stale, watcher]) {
    expect(await client.closed).toMatchObject({ code: 4503 })
    expect(client.received).toEqual([])
  }
  expect((await (await read).json()).entities.map(({ name }) => name).sort()).toEqual(['Crate', 'Newer'])
  expect((await cluster.storedNames(scene)).sort()).toEqual(['Crate', 'Newer'])
})

test('a node that was paused in the middle of a write does not keep its room', async () => {
  const scene = await cluster.createScene()
  const paused = connectPostgres(cluster.args[1], { application_name: 'paused' })
  onTestFinished(() => paused.destroy())
  await paused.insertInto('nodes').values({ id: 'paused', url: '', session: 'paused', expires_at: 0 }).execute()
  await paused.insertInto('room_leases').values({ scene_id: scene, node_id: 'paused', claim: 'old' }).execute()
  const write = await paused.startTransaction().execute()
  await write.selectFrom('room_leases').selectAll().where('scene_id', '=', scene).forShare().execute()

  expect((await cluster.join(scene, 'Successor')).status).toBe('saved')
  await expect(write.rollback().execute()).rejects.toThrow()
})

test.each([
  ['a quick restart', async (postgres) => control(postgres, 'restart', '--mode=fast')],
  [
    'a long outage',
    async (postgres) => {
      await control(postgres, 'stop', '--mode=immediate')
      for (const node of cluster.nodes) {
        await expect.poll(async () => (await fetch(`${node.url}/readyz`)).text()).toContain('no lease')
        expect((await fetch(`${node.url}/healthz`)).status).toBe(200)
      }
      await control(postgres, 'start')
    },
  ],
])('editing goes on after %s of PostgreSQL', async (name, disturb) => {
  const crowd = await startCrowd(cluster)

  await disturb(inject('postgres'))
  await crowd.expectNothingLost()
  const seconds = await secondsUntil(crowd.everyoneEdits)
  await crowd.someoneIsGranted()

  await allReady()
  console.log(`PostgreSQL, ${name}: resumed ${seconds} s after it was back; ${await crowd.finish()}`)
})

test('a rolling restart is survived', async () => {
  const crowd = await startCrowd(cluster)
  const pauses = []

  for (const node of cluster.nodes) {
    const stopping = async () => {
      expect(await node.stop()).toEqual({ code: 0, signal: null })
      await crowd.everyoneEdits()
    }
    pauses.push(await secondsUntil(stopping))
    await crowd.someoneIsGranted()
    await node.restart()
  }

  console.log(`Rolling restart: resumed in ${pauses.join(', ')} s; ${await crowd.finish()}`)
})
