import { execFile } from 'node:child_process'
import { readFile, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { connect } from '@manyhands/sdk'
import { expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../support/server-process.ts'
import { addBox } from '../support/studio.ts'

async function startProcess(options = {}) {
  const server = await ServerProcess.start({ from: 'source', ...options })
  onTestFinished(() => server.dispose())
  return server
}

const serve = (...args) =>
  new Promise((resolve) => {
    const cli = ['--import', 'tsx', 'apps/server/src/cli.ts', 'serve', ...args]
    execFile(process.execPath, cli, (error, stdout, stderr) => resolve({ code: error?.code, stdout, stderr }))
  })

test('the first start prints a link to a starter scene, a later one keeps the token out of the log, and SIGTERM is clean', async () => {
  const server = await startProcess({ adminToken: null })
  const scene = new URL(server.link).pathname.replace('/s/', '')
  const room = await connect({ server: server.url, scene, token: server.adminToken })
  onTestFinished(() => room.close())
  const nested = room.scene.all().filter(({ content, parent }) => content.kind === 'group' && parent !== null)
  expect(nested.some(({ scale }) => scale[0] !== 1)).toBe(true)
  expect(server.stdout).toContain('--host 0.0.0.0')
  const tokenFile = join(server.dataFolder, 'admin-token')
  expect(await readFile(tokenFile, 'utf8')).toBe(`${server.adminToken}\n`)
  if (process.platform !== 'win32') expect((await stat(tokenFile)).mode & 0o077).toBe(0)

  const crate = addBox(room, 'Crate')
  await room.saved()
  expect(await server.stop()).toEqual({ code: 0, signal: null })
  expect(server.stderr).toBe('')
  await server.restart()

  expect(server.stdout).not.toContain(server.adminToken)
  const newcomer = await connect({ server: server.url, scene, token: server.adminToken })
  onTestFinished(() => newcomer.close())
  expect(newcomer.scene.get(crate)?.name).toBe('Crate')
})

test('a taken port, a folder in use, a folder that cannot be made and a wrong flag each get one clear line', async () => {
  const { url, dataFolder } = await startProcess()
  const { port } = new URL(url)
  await writeFile(join(dataFolder, 'file'), '')
  const cases = [
    [['--port', port, '--data', join(dataFolder, 'other')], `Port ${port} is already in use`],
    [['--port', '0', '--data', dataFolder], 'another Manyhands server is using it'],
    [['--port', '0', '--data', join(dataFolder, 'file/data')], 'a file is in its way'],
    [['--port', 'many'], 'It must be a number'],
  ]

  for (const [args, cause] of cases) {
    const { code, stdout, stderr } = await serve(...args)
    expect({ code, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
      code: 1,
      stdout: '',
      lines: [expect.stringContaining(cause)],
    })
  }
  expect((await fetch(`${url}/healthz`)).status).toBe(200)
})
