import { cp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { startServer } from '@manyhands/server/server.ts'
import { expect, test } from 'vitest'
import { joinStock, rawClient } from '../support/clients.ts'
import { stall } from '../support/faults.ts'
import { freePorts } from '../support/services.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'
import { contentsOf, manyhands, scratchFolder } from './support/operator.ts'

test('metrics count rooms, people, refusals and saves, and neither they nor the log name a scene or a token', async () => {
  const studio = await openStudio()
  await studio.request('PATCH', `/api/scenes/${studio.scene}`, { body: { name: 'Secret level' } })
  const [ada, stock] = [await studio.join('Ada'), await joinStock(studio)]
  const crate = addBox(ada, 'Crate')
  await ada.grab([crate]).granted
  await expect.poll(() => stock.map('names').get(crate)).toBe('Crate')
  stock.move(crate, [9, 9, 9])
  await expect.poll(() => stock.map('placements').get(crate).position).toEqual([0, 0, 0])
  const rival = await rawClient(studio, ADMIN)
  rival.send({ type: 'grab', grab: 1, ids: [crate] })
  await rival.first('denied')
  await (await rawClient(studio, 'wrong')).closed

  const metrics = String((await studio.request('GET', '/metrics', { token: null })).body)

  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'manyhands_rooms 1',
      'manyhands_people 3',
      'manyhands_refusals_total{of="write",code="locked"} 1',
      'manyhands_refusals_total{of="grab",code="locked"} 1',
      'manyhands_refusals_total{of="socket",code="unauthorized"} 1',
      expect.stringMatching(/^manyhands_save_delay_seconds_count [1-9]/),
      expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
    ]),
  )
  expect(metrics).not.toContain(studio.scene)
  expect(metrics + studio.logs.join('')).not.toMatch(new RegExp(`Secret|mh_|${ADMIN}`))
  expect(studio.logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ method: 'PATCH', route: '/api/scenes/:scene', status: 204, client: '127.0.0.1' }),
  )
})

test('a server that is stopping is alive but not ready', async () => {
  const studio = await openStudio()
  const statusOf = async (path) => (await studio.request('GET', path, { token: null })).status
  expect(await statusOf('/readyz')).toBe(200)
  const write = stall(studio.server.parts.store, 'append')
  addBox(await studio.join('Ada'), 'Crate')
  await expect.poll(() => write.calls).toBe(1)

  const stopped = studio.stop()
  const statuses = [await statusOf('/healthz'), await statusOf('/readyz')]
  write.release()
  await stopped

  expect(statuses).toEqual([200, 503])
})

test('`token` replaces the admin token of a running server, and signs the old one out', async () => {
  const data = await scratchFolder()
  await writeFile(join(data, 'admin-token'), ADMIN)
  const studio = await openStudio({ data, adminToken: undefined })
  const [admin, guest] = [await studio.join('Admin', { token: ADMIN }), await studio.join('Guest')]

  const { stdout } = await manyhands(['token', '--data', data])

  await expect.poll(() => admin.problem?.code).toBe('unauthorized')
  expect((await studio.request('GET', '/api/access')).status).toBe(401)
  expect((await studio.request('GET', '/api/access', { token: stdout.trim() })).body).toEqual({ kind: 'admin' })
  expect(guest.status).toBe('saved')
})

test('a data folder from a newer version is refused untouched, even with the log that a crash left', async () => {
  const [studio, data] = [await openStudio(), await scratchFolder()]
  await cp(studio.folder, data, { recursive: true })
  await writeFile(join(data, 'version'), '999\n')
  await writeFile(join(data, 'assets', 'upload.partial'), 'half')
  const before = await contentsOf(data)
  expect(before).toHaveProperty(['manyhands.db-wal'])

  const log = { level: 'error', write: console.error }
  await expect(startServer({ host: '127.0.0.1', port: 0, data, log })).rejects.toThrow('newer version of Manyhands')
  expect(await manyhands(['token', '--data', data])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('newer'),
  })

  expect(await contentsOf(data)).toEqual(before)
})

test('a wrong flag or variable gets one clear line, which holds no password', { timeout: 180_000 }, async () => {
  const [data, [port]] = [await scratchFolder(), await freePorts(1)]
  const cases = [
    [['--databse=postgres://ada:hunter2@127.0.0.1/scenes'], {}, 'unknown option'],
    [['--database', 'ada:hunter2@127.0.0.1/scenes'], {}, '--database must be like'],
    [['--database', `postgres://ada:hunter2@127.0.0.1:${port}/scenes`], {}, 'ECONNREFUSED'],
    [['--assets', `s3://ada:hunter2@models?endpoint=http://127.0.0.1:${port}`], {}, '--assets must be like'],
    [['--assets', `s3://models?endpoint=http://127.0.0.1:${port}`], {}, 'AWS_ACCESS_KEY_ID'],
    [[], { MANYHANDS_PUBLIC_URL: 'https://ada:hunter2@studio.test' }, 'MANYHANDS_PUBLIC_URL'],
    [['--trust-proxy', 'everyone'], {}, 'like 10.0.0.5'],
  ]

  for (const [args, env, cause] of cases) {
    const { code, stdout, stderr } = await manyhands(['serve', '--port', '0', '--data', data, ...args], { env })
    expect([code, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]])
    expect(stderr).not.toContain('hunter2')
  }
})

test('a public address is served with its path or without, and only a trusted proxy can name the client', async () => {
  const publicUrl = new URL('https://studio.test/scenes/')
  const proxied = await openStudio({ publicUrl })
  expect((await proxied.link('editor')).url).toContain(`https://studio.test/scenes/s/${proxied.scene}#token=`)
  for (const path of ['/api/access', '/scenes/api/access'])
    expect((await proxied.request('GET', path)).status).toBe(200)
  await (await rawClient(proxied, ADMIN, { origin: 'https://studio.test' })).first('welcome')
  expect(await (await rawClient(proxied, ADMIN, { origin: 'http://studio.test' })).closed).toMatchObject({ code: 4403 })

  const clients = []
  for (const studio of [proxied, await openStudio(), await openStudio({ publicUrl, trustProxy: ['127.0.0.2'] })]) {
    await studio.request('GET', '/api/invitations', { headers: { 'x-forwarded-for': '127.0.0.7' } })
    const entry = () => studio.logs.map((line) => JSON.parse(line)).find(({ route }) => route === '/api/invitations')
    await expect.poll(entry).toBeDefined()
    clients.push(entry().client)
  }
  expect(clients).toEqual(['127.0.0.7', '127.0.0.1', '127.0.0.1'])
})
