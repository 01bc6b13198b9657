// PostgreSQL as it really behaves.
import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { chmod, chown, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { HttpClient, openRoom } from '@manyhands/sdk/internal'
import { migrate } from '@manyhands/server/storage/migrate.ts'
import { connectPostgres } from '@manyhands/server/storage/postgres.ts'
import { SceneCatalog } from '@manyhands/server/storage/scene-catalog.ts'
import { sqlDocumentStore } from '@manyhands/server/storage/sql-document-store.ts'
import { openStorage } from '@manyhands/server/storage/storage.ts'
import { transactOn } from '@manyhands/server/storage/tables.ts'
import { describe, expect, inject, onTestFinished, test } from 'vitest'
import { ask } from '../fixtures/observe.ts'
import { scratchFolder } from '../hosting/support/operator.ts'
import { canMount, smallDisk } from '../hosting/support/small-disk.ts'
import { ServerProcess } from '../support/server-process.ts'
import { addBox } from '../support/studio.ts'
import { account, control, createDatabase, startPostgres, startStandby, stopPostgres } from './support/postgres.ts'
import { startRelay } from './support/relay.ts'

/** The product's promise. Nearly all of it is spent waiting out a silence, so a busy machine adds little. */
const RESUMES_WITHIN_MS = 30_000

const query = async (db, sql) => (await db.executeQuery({ sql, parameters: [], query: {} })).rows

function connected(url) {
  const db = connectPostgres(url)
  onTestFinished(() => db.destroy())
  return db
}

async function ownPostgres(...settings) {
  const postgres = await startPostgres(...settings)
  onTestFinished(() => stopPostgres(postgres))
  return postgres
}

/** A node that reaches its database through a relay, with someone in a scene. */
async function openNode(postgres = inject('postgres')) {
  const [url, relay] = [await createDatabase(postgres), await startRelay(postgres.port)]
  const node = await ServerProcess.start({ args: ['--database', url.replace(`:${postgres.port}/`, `:${relay.port}/`)] })
  onTestFinished(() => node.dispose())
  const { id: scene } = await new HttpClient(node.url, node.adminToken).createScene('Test')
  const room = await openRoom({ server: node.url, scene, token: node.adminToken })
  onTestFinished(() => room.close())
  addBox(room, 'Before')
  await room.saved()

  async function savesWithinPromise(name) {
    const startMs = performance.now()
    addBox(room, name)
    await room.saved()
    const ms = performance.now() - startMs
    console.log(`${name}: saved after ${(ms / 1000).toFixed(1)} s`)
    expect(ms).toBeLessThan(RESUMES_WITHIN_MS)
    await expect.poll(readiness).toBe(200)
    const { entities } = await ask(node.url, node.adminToken, `/scenes/${scene}`)
    expect(entities.map((entity) => entity.name)).toEqual(['Before', name])
  }
  const readiness = async () => (await fetch(`${node.url}/readyz`)).status
  return { node, relay, readiness, savesWithinPromise }
}

describe('when PostgreSQL falls silent', () => {
  test('in the middle of a save, which keeps its locks there, saving resumes', async () => {
    const { relay, savesWithinPromise } = await openNode()
    relay.silenceAfter = 'insert into "batches"'
    await savesWithinPromise('Silent in a transaction')
    expect(relay.silenceAfter).toBeUndefined()
  })

  test('to new connections too, the node is not ready until it is back', async () => {
    const { node, relay, readiness, savesWithinPromise } = await openNode()
    relay.isDeaf = true
    relay.silence()
    await expect.poll(() => node.stderr).toContain('Cannot check the leases')
    expect(await readiness()).toBe(503)
    relay.isDeaf = false
    await savesWithinPromise('Silent to all')
  })

  test('because a query is slow, that is left to finish', async () => {
    const db = connected(await createDatabase(inject('postgres')))
    expect(await query(db, 'select 1 as done from pg_sleep(12)')).toEqual([{ done: 1 }])
  })
})

test('after a failover, connections to a server that only reads are discarded', async () => {
  const primary = await ownPostgres()
  const { node, relay, readiness, savesWithinPromise } = await openNode(primary)
  const standby = await startStandby(primary)
  onTestFinished(() => stopPostgres(standby))

  relay.target = standby.port
  await control(primary, 'restart', '--mode=fast')
  const write = () => new HttpClient(node.url, node.adminToken).createScene('Refused').catch(() => node.stderr)
  await expect.poll(write).toContain('INSERT in a read-only transaction')
  await expect.poll(readiness).toBe(503)
  relay.target = primary.port

  await savesWithinPromise('Failed over')
})

test.skipIf(!canMount(account()))(
  'on a full disk it says so, edits wait, and one can read, revoke and delete',
  async () => {
    const [postgres, disk] = [await ownPostgres(), await smallDisk(account())]
    const tables = join(disk.fromOutside, 'tables')
    execFileSync('mkdir', [tables], account())
    await query(connected(await createDatabase(postgres)), `create tablespace small location '${tables}'`)
    const node = await ServerProcess.start({
      args: ['--database', await createDatabase(postgres, '--tablespace=small')],
    })
    onTestFinished(() => node.dispose())
    const http = new HttpClient(node.url, node.adminToken)
    const request = (path, method = 'GET') =>
      fetch(node.url + path, { method, headers: { authorization: `Bearer ${node.adminToken}` } })
    const [{ id: scene }, { id: spare }] = [await http.createScene('Kept'), await http.createScene('Spare')]
    const [link] = [await http.createLink(scene), await http.createLink(spare)]
    const room = await openRoom({ server: node.url, scene, token: node.adminToken })
    onTestFinished(() => room.close())
    const noisy = { properties: { noise: randomBytes(100_000).toString('hex') } }
    addBox(room, 'Saved', noisy)
    await room.saved()

    disk.fill()
    expect((await request(`/api/scenes/${scene}/links/${link.id}`, 'DELETE')).status).toBe(204)
    await expect(openRoom({ server: node.url, scene, token: link.token })).rejects.toMatchObject({
      code: 'unauthorized',
    })
    expect(await (await request('/readyz')).json()).toMatchObject({ message: 'The database’s disk is full.' })
    addBox(room, 'Waiting', noisy)
    await expect.poll(() => room.problem?.message).toContain('disk is full')
    expect((await (await request(`/api/scenes/${scene}`)).json()).entities).toMatchObject([{ name: 'Saved' }])
    expect((await request(`/api/scenes/${scene}/export.glb`)).status).toBe(200)
    const refused = await request(`/api/scenes/${scene}/duplicate`, 'POST')
    expect([refused.status, (await refused.json()).message]).toEqual([507, 'The database’s disk is full.'])
    expect((await request(`/api/scenes/${spare}?forGood=true`, 'DELETE')).status).toBe(204)

    disk.clear()
    await room.saved()
    await expect.poll(async () => (await request('/readyz')).status).toBe(200)
  },
)

test('a snapshot of over 256 MB is stored and read, and so is one that the release stored whole', async () => {
  const database = await createDatabase(inject('postgres'))
  const snapshot = Buffer.alloc(270 * 2 ** 20, 'A prime length.17')
  const old = connected(database)
  await migrate(old, 4)
  await old.insertInto('scenes').values({ id: 'old', name: 'Old', created_at: 0, changed_at: 0 }).execute()
  await old
    .insertInto('snapshots')
    .values({ scene_id: 'old', through_batch: 0, bytes: snapshot, checksum: crc32(snapshot) })
    .execute()

  const { db, close } = await openStorage({ database, data: await scratchFolder() })
  onTestFinished(close)

  for (const scene of ['old', await new SceneCatalog(db).create('New', snapshot, null)]) {
    expect(snapshot.equals((await sqlDocumentStore(transactOn(db)).load(scene)).snapshot)).toBe(true)
  }
})

test('sslmode means what it does to libpq', async () => {
  const postgres = await ownPostgres()
  const url = await createDatabase(postgres)
  const outcomeOf = (parameters, address = url) =>
    query(connected(`${address}?${parameters}`), 'select ssl from pg_stat_ssl where pid = pg_backend_pid()').then(
      ([{ ssl }]) => (ssl ? 'tls' : 'plain'),
      () => 'refused',
    )
  const outcomes = (...each) => Promise.all(each.map((parameters) => outcomeOf(parameters)))
  const MODES = ['', ...['disable', 'allow', 'prefer', 'require', 'verify-full'].map((mode) => `sslmode=${mode}`)]
  expect(await outcomes(...MODES)).toEqual(['plain', 'plain', 'plain', 'plain', 'refused', 'refused'])

  const { uid, gid } = await stat(postgres.folder)
  for (const name of ['server', 'stranger']) {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`]
    const certificate = ['-subj', `/CN=${name}`, '-addext', 'subjectAltName=IP:127.0.0.1', '-out', `${name}.crt`]
    execFileSync('openssl', ['req', '-x509', ...key, ...certificate], { cwd: postgres.folder, stdio: 'pipe' })
  }
  await chown(join(postgres.folder, 'server.key'), uid, gid)
  await chmod(join(postgres.folder, 'server.key'), 0o600)
  await control(postgres, 'restart', '-o', '-c ssl=on')
  const trusting = (name, mode) => `sslmode=${mode}&sslrootcert=${join(postgres.folder, `${name}.crt`)}`

  expect(await outcomes(...MODES)).toEqual(['tls', 'plain', 'plain', 'tls', 'tls', 'refused'])
  for (const mode of ['require', 'verify-ca', 'verify-full']) {
    expect(await outcomes(trusting('server', mode), trusting('stranger', mode))).toEqual(['tls', 'refused'])
  }
  const byAnotherName = (mode) => outcomeOf(trusting('server', mode), url.replace('127.0.0.1', 'localhost'))
  expect([await byAnotherName('verify-ca'), await byAnotherName('verify-full')]).toEqual(['tls', 'refused'])
  expect(() => connectPostgres(`${url}?sslmode=yes`)).toThrow('sslmode must be')
})

test('a database that is not UTF-8, or has fsync off, is refused at the start', async () => {
  const data = await scratchFolder()
  const latin = await createDatabase(inject('postgres'), '--template=template0', '--encoding=LATIN1')
  await expect(openStorage({ data, database: latin })).rejects.toThrow('its encoding is LATIN1')

  const unsynced = await createDatabase(await ownPostgres('fsync = off'))
  await expect(openStorage({ data, database: unsynced })).rejects.toThrow('with fsync off')
})
