// `npm run test:dockerfile`: runs the Dockerfile's steps without Docker, and then uses what they made.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { rehearse } from './dockerfile/rehearse.ts'

const root = mkdtempSync(join(tmpdir(), 'manyhands-image-'))
process.once('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }))
const { cwd, env, ENTRYPOINT, CMD, HEALTHCHECK } = rehearse(root)

const [program = '', ...args] = [...ENTRYPOINT, ...CMD]
// There is no container around it, so it listens on loopback alone.
const server = spawn(program, [...args, '--host=127.0.0.1', '--port=0'], {
  cwd,
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
})
process.once('exit', () => server.kill('SIGKILL'))

let link: URL | undefined
for await (const line of createInterface(server.stdout)) {
  if (!line.includes('#sign-in=')) continue
  link = new URL(line.trim())
  break
}
assert.ok(link, 'The server printed no link.')
server.stdout.resume()

const exec = ([command = '', ...rest]: string[]) =>
  execFileSync(command, rest, { cwd, env: { ...env, MANYHANDS_PORT: link.port }, encoding: 'utf8' })
exec(HEALTHCHECK)
assert.match(await (await fetch(link)).text(), /<title>Manyhands/)
assert.match(exec([...ENTRYPOINT, 'backup', '--out', join(root, 'backup.zip')]), /^Backed up 1 scene/)

server.kill('SIGTERM')
assert.deepEqual(await once(server, 'exit'), [0, null])
console.log('\nWhat the Dockerfile makes serves the editor, passes its health check, backs up and stops cleanly.')
