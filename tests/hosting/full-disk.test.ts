// On a real file system that is really full.
import { execFile } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { connect } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../support/server-process.ts'
import { addBox } from '../support/studio.ts'
import { scratchFolder } from './support/operator.ts'
import { canMount, smallDisk } from './support/small-disk.ts'

test.skipIf(!canMount())(
  'on a full disk one can read, export, revoke, restart, back up, and delete to make room',
  { timeout: 180_000 },
  async () => {
    const disk = await smallDisk()
    const data = join(disk.folder, 'data')
    const server = await ServerProcess.start({ from: 'source', through: disk.through, args: ['--data', data] })
    onTestFinished(() => server.dispose())
    const http = new HttpClient(server.url, server.adminToken)
    const ask = (path, method = 'GET') =>
      fetch(server.url + path, {
        method,
        headers: { authorization: `Bearer ${server.adminToken}`, connection: 'close' },
      })
    const open = async (scene) => {
      const room = await connect({ server: server.url, token: server.adminToken, scene })
      onTestFinished(() => room.close())
      return room
    }
    const [{ id: scene }, { id: large }] = [await http.createScene('Kept'), await http.createScene('Large')]
    const [room, hoarder] = [await open(scene), await open(large)]
    addBox(room, 'Saved')
    for (let count = 0; count < 40; count++)
      addBox(hoarder, 'Noise', { properties: { noise: randomBytes(180_000).toString('hex').slice(-240_000) } })
    await Promise.all([room.saved(), hoarder.saved()])
    hoarder.close()
    const links = [await http.createLink(scene), await http.createLink(scene)]
    const revokes = async ({ id, token }) => {
      expect((await ask(`/api/scenes/${scene}/links/${id}`, 'DELETE')).status).toBe(204)
      await expect(connect({ server: server.url, scene, token })).rejects.toMatchObject({ code: 'unauthorized' })
    }
    await server.restart()

    disk.fill()
    expect(await (await ask('/readyz')).json()).toMatchObject({ message: 'The server’s disk is full.' })
    addBox(room, 'Waiting')
    await expect.poll(() => room.problem?.message).toContain('disk is full')
    expect((await (await ask(`/api/scenes/${scene}`)).json()).entities).toMatchObject([{ name: 'Saved' }])
    expect((await ask(`/api/scenes/${scene}/export.glb`)).status).toBe(200)
    expect((await ask(`/api/scenes/${scene}/duplicate`, 'POST')).status).toBe(507)
    await revokes(links[0])

    // A clean stop gives back SQLite's log, and something else takes that room too.
    room.disconnect()
    await server.kill()
    await server.restart()
    await server.stop()
    disk.fill()
    const [command, ...rest] = [...disk.through, process.execPath, '--import', 'tsx', 'apps/server/src/cli.ts']
    const backup = await promisify(execFile)(command, [
      ...rest,
      'backup',
      '--data',
      data,
      '--out',
      join(await scratchFolder(), 'backup.zip'),
    ])
    expect(backup).toMatchObject({
      stdout: expect.stringContaining('Backed up 3 scenes'),
      stderr: expect.stringContaining('is full'),
    })
    disk.fill()
    await server.restart()
    await expect.poll(() => server.stdout).toContain('The disk is full.')
    disk.fill()
    await revokes(links[1])

    room.reconnect().catch(() => {})
    await expect.poll(() => room.problem?.message).toContain('disk is full')
    expect((await ask(`/api/scenes/${large}?forGood=true`, 'DELETE')).status).toBe(204)
    await room.saved()
    expect((await ask('/readyz')).status).toBe(200)
  },
)
