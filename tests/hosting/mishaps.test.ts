import { EventEmitter } from 'node:events'
import { readdir, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import { Forwarder } from '@manyhands/server/cluster/forwarder.ts'
import { withUpload } from '@manyhands/server/features/gltf/routes/uploads.ts'
import { createApp } from '@manyhands/server/http/app.ts'
import { sweepSpool } from '@manyhands/server/http/spool.ts'
import { expect, test, vi } from 'vitest'
import { freePorts } from '../support/services.ts'
import { ADMIN, openStudio } from '../support/studio.ts'
import { manyhands, scratchFolder } from './support/operator.ts'

// Each command is a process that first compiles its sources.
vi.setConfig({ testTimeout: 180_000 })

const uploadOf = (raw) => ({ raw, headers: {}, query: { name: 'Model' } })
const bytes = (count) => uploadOf(new PassThrough().end(Buffer.alloc(count)))

test('`token` refuses while the server takes its token from the variable, and no longer', async () => {
  const studio = await openStudio()
  const token = () => manyhands(['token', '--data', studio.folder])
  expect(await token()).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('MANYHANDS_ADMIN_TOKEN') })

  await studio.stop()
  await writeFile(join(studio.folder, 'admin-token'), ADMIN)
  await openStudio({ data: studio.folder, adminToken: undefined })
  expect(await token()).toMatchObject({ code: 0 })
})

test('a misspelt variable gets one line, without its value', async () => {
  const env = { MANYHANDS_DATABSE: 'hunter2', MANYHANDS_OUT: 'a', MANYHANDS_SOAK: '1', MANYHANDS_GLTF_SAMPLES: 'a' }
  const { stderr } = await manyhands(['--version'], { env })
  expect(stderr).toBe('Warning: ignoring MANYHANDS_DATABSE: there is no such setting. Check the spelling.\n')
})

test('uploads on disk are bounded in all, and one that stalls gives its share back', async () => {
  const caps = { totalBytes: 100, idleMs: 60_000 }
  const second = () => withUpload(bytes(60), async () => 'done', caps)
  await expect(withUpload(bytes(60), second, caps)).rejects.toMatchObject({ code: 'too-fast' })

  const stalled = new PassThrough()
  stalled.write(Buffer.alloc(60))
  await expect(withUpload(uploadOf(stalled), second, { ...caps, idleMs: 100 })).rejects.toThrow('stalled')
  expect(await second()).toBe('done')
})

test('only uploads that were abandoned long ago are swept away', async () => {
  const folder = await scratchFolder()
  for (const name of ['manyhands-upload-new', 'manyhands-upload-old', 'other']) {
    await writeFile(join(folder, name), '')
    if (!name.endsWith('new')) await utimes(join(folder, name), 0, 0)
  }
  await sweepSpool(folder)
  expect((await readdir(folder)).sort()).toEqual(['manyhands-upload-new', 'other'])
})

test.each([
  [{ code: 'ECONNRESET' }, 503],
  [{ code: 'ETIMEDOUT' }, 503],
  [{ code: 'ENOTFOUND' }, 503],
  [{ code: '57P01' }, 503],
  [{ message: 'Connection terminated unexpectedly' }, 503],
  [{ message: 'timeout exceeded when trying to connect' }, 503],
  [{ message: 'Query read timeout' }, 503],
  [{ code: '42601' }, 500],
])('a query that fails with %o is answered with %i', async (failure, status) => {
  const app = createApp({ level: 'error', write() {} }, {})
  app.get('/', () => Promise.reject(Object.assign(new Error('Failed'), failure)))
  expect((await app.inject('/')).statusCode).toBe(status)
})

test('an owner that cannot be reached is logged, once for many tries', async () => {
  const [log, [port]] = [{ warn: vi.fn() }, await freePorts(1)]
  const forwarder = new Forwarder(log)
  const request = { method: 'POST', url: '/', headers: {}, host: 'studio.test', ip: '127.0.0.1' }
  const owner = { id: 'owner', url: `http://127.0.0.1:${port}` }

  for (const _ of [1, 2]) expect(await forwarder.forward(request, { raw: new EventEmitter() }, owner)).toBe(false)

  expect(log.warn.mock.calls).toEqual([
    [{ url: owner.url, reason: expect.stringContaining('ECONNREFUSED') }, expect.any(String)],
  ])
})
