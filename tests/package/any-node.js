// `node tests/package/any-node.js` tries the build on the Node that runs it. It needs no test runner, and so no one version.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { test } from 'node:test'
import { setTimeout as pause } from 'node:timers/promises'
import { add, connect, placeModel } from '../../dist/sdk.js'

const token = 'admin-token-for-the-tests-0123456789'
const folder = mkdtempSync(join(tmpdir(), 'manyhands-node-'))
const env = { MANYHANDS_ADMIN_TOKEN: token, MANYHANDS_DATA: join(folder, 'data') }
const manyhands = (...args) => String(execFileSync(process.execPath, ['dist/cli.js', ...args], { env }))

async function serve(port) {
  const args = ['dist/cli.js', 'serve', '--port', port]
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
  process.once('exit', () => child.kill('SIGKILL'))
  for await (const line of createInterface(child.stdout)) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? []
    if (url) return { url, stop: () => child.kill() && once(child, 'exit') }
  }
  throw new Error('The server ended before it listened.')
}

test(`the built server, CLI and SDK on Node ${process.versions.node}`, { timeout: 180_000 }, async (t) => {
  let server = await serve('0')
  let room
  t.after(async () => {
    room?.close()
    await server.stop()
    rmSync(folder, { recursive: true, force: true })
  })
  const { url } = server
  const scene = manyhands('import', 'tests/fixtures/schema-4/text/scene.json', '--server', url).trim()
  const level = join(folder, 'level.glb')
  manyhands('export', scene, '--out', level, '--preset', 'game', '--server', url)
  room = await connect({ server: url, scene, token })
  assert.ok(room.run(placeModel(await room.models.upload('level.glb', readFileSync(level)))).ok)
  await room.saved()

  // Node 22's own WebSocket fires no `close` when a connection fails, and some attempts must fail here.
  assert.deepEqual(await server.stop(), [0, null])
  room.run(add({ name: 'Made offline', content: { kind: 'box' } }))
  await assert.rejects(connect({ server: url, scene, token }), { code: 'unreachable' })
  await pause(2_000)
  server = await serve(new URL(url).port)
  await room.saved()

  const text = join(folder, 'level.json')
  manyhands('export', scene, '--out', text, '--server', url)
  assert.match(readFileSync(text, 'utf8'), /"name":"Made offline"/)
  const backup = join(folder, 'backup.zip')
  manyhands('backup', '--out', backup)
  assert.match(manyhands('restore', backup, '--data', join(folder, 'restored')), /^Restored 2 scenes and 2 models/)
})
