// `npm run dev`: Vite serves the editor with hot reload, in front of a server that restarts when its source changes.
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createServer } from 'vite'
import { stopWithParent } from './bootstrap/follow-parent.js'
import { ROOT } from './bootstrap/root.js'
import { toolScript } from './tools.ts'

const data = process.env.MANYHANDS_DATA ?? join(ROOT, 'data/dev')
const port = process.env.MANYHANDS_PORT ?? '4748'

/** Made here, since the link to print is Vite's and not the server's. */
function adminToken() {
  const file = join(data, 'admin-token')
  mkdirSync(data, { recursive: true })
  writeFileSync(file, '', { flag: 'a', mode: 0o600 })
  const token = process.env.MANYHANDS_ADMIN_TOKEN || readFileSync(file, 'utf8').trim()
  if (token) return token
  writeFileSync(file, `mh_${randomBytes(24).toString('base64url')}\n`)
  return adminToken()
}

const token = adminToken()
const serve = ['apps/server/src/cli.ts', 'serve', '--host', '127.0.0.1', '--port', port, '--data', data]
const server = spawn(process.execPath, [toolScript('tsx'), 'watch', '--clear-screen=false', ...serve], {
  cwd: ROOT,
  stdio: ['ignore', 'ignore', 'inherit'],
})
// Vite ends the process at a signal.
process.on('exit', () => server.kill())
stopWithParent()

process.env.MANYHANDS_DEV_SERVER = `http://127.0.0.1:${port}`
const vite = await createServer({ root: join(ROOT, 'apps/client'), server: { host: '127.0.0.1' } })
await vite.listen()
console.log(
  `Manyhands is running, with hot reload.\n\n  ${vite.resolvedUrls?.local[0]}#token=${encodeURIComponent(token)}\n`,
)
