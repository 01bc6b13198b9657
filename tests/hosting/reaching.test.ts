// What lies between a script and its server.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { HttpClient } from '@manyhands/sdk/internal'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ADMIN, openStudio } from '../support/studio.ts'
import { manyhands, scratchFolder } from './support/operator.ts'

// Each command is a process that first compiles its sources.
vi.setConfig({ testTimeout: 180_000 })

async function portOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return server.address().port
}

async function exportFrom(server, scene, env = {}) {
  const out = join(await scratchFolder(), 'level.glb')
  return manyhands(['export', scene, '--out', out, '--server', server, '--token', ADMIN], { env })
}

test.each([301, 308])('the CLI names a %i redirect, and where it leads', async (status) => {
  const studio = await openStudio()
  const front = http.createServer(({ url }, response) =>
    response.writeHead(status, { location: studio.url + url }).end(),
  )

  const { code, stderr } = await exportFrom(`http://127.0.0.1:${await portOf(front)}`, studio.scene)

  expect([code, stderr]).toEqual([1, expect.stringContaining(`redirects to ${studio.url}. `)])
})

test('the CLI names a certificate that is not trusted or is for another host, and a server without TLS', async () => {
  const [studio, folder] = [await openStudio(), await scratchFolder()]
  const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', 'key.pem']
  execFileSync('openssl', ['req', '-x509', '-subj', '/CN=studio.test', '-out', 'cert.pem', ...newKey], {
    cwd: folder,
    stdio: 'pipe',
  })
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(folder, name)))
  const url = `https://127.0.0.1:${await portOf(https.createServer({ key, cert }))}`
  const errorOf = async (...args) => (await exportFrom(args[0], studio.scene, args[1])).stderr

  expect(await errorOf(url)).toMatch(/certificate is not trusted.*NODE_EXTRA_CA_CERTS/)
  expect(await errorOf(url, { NODE_EXTRA_CA_CERTS: join(folder, 'cert.pem') })).toContain('does not match certificate')
  expect(await errorOf(studio.url.replace('http', 'https'))).toContain('does not speak HTTPS')
})

test.each([1, 2])(
  'an upload of %i files that outlasts the timeout of Node’s fetch goes on while it moves',
  async (count) => {
    // The same agent as Node's own, with 3 s in place of 300.
    await fetch('data:,')
    const dispatcher = new globalThis[Symbol.for('undici.globalDispatcher.1')].constructor({ headersTimeout: 3_000 })
    let received = 0
    const slow = http.createServer(async (request, response) => {
      for await (const chunk of request) {
        received += chunk.length
        await pause(chunk.length / 10_000)
      }
      response.writeHead(422).end('{ "code": "bad-model", "message": "All of it came." }')
    })
    const client = new HttpClient(`http://127.0.0.1:${await portOf(slow)}`, ADMIN, (url, init) =>
      fetch(url, { ...init, dispatcher }),
    )
    const files = [
      { path: 'large.bin', file: new Blob([new Uint8Array(60_000_000)]) },
      { path: 'a.gltf', file: new Blob(['{}']) },
    ]

    await expect(client.importFiles('scene', files.slice(0, count))).rejects.toThrow('All of it came.')
    expect(received).toBeGreaterThanOrEqual(60_000_000)
  },
)
