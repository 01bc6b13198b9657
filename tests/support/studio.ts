import { mkdtemp, readdir, rm, stat, utimes } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { add } from '@manyhands/sdk'
import { openRoom } from '@manyhands/sdk/internal'
import { startServer } from '@manyhands/server/server.ts'
import { onTestFinished } from 'vitest'

export const ADMIN = 'admin-token-for-the-tests-0123456789'

/** A real server in this process, with one empty scene. It and everyone who joins are gone when the test ends. */
export async function openStudio({ data = undefined, atEnd = onTestFinished, ...options } = {}) {
  const folder = data ?? (await mkdtemp(join(tmpdir(), 'manyhands-data-')))
  const logs = []
  const log = { level: 'info', write: (line) => logs.push(line) }
  const start = (port) => startServer({ host: '127.0.0.1', port, data: folder, adminToken: ADMIN, log, ...options })
  const first = await start(0)
  const { port } = first.address

  const studio = {
    url: `http://127.0.0.1:${port}`,
    folder,
    logs,
    /** Undefined while it is stopped. */
    server: first,
    scene: '',

    /** As the admin, unless given a token or `null`. A Buffer goes as it is, and any other body as JSON. */
    async request(method, path, { token = ADMIN, body = undefined, headers = {} } = {}) {
      const isJson = body !== undefined && !Buffer.isBuffer(body)
      const response = await fetch(studio.url + path, {
        method,
        headers: {
          // A kept connection would not outlive a restart.
          connection: 'close',
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body && { 'content-type': isJson ? 'application/json' : 'application/octet-stream' }),
          ...headers,
        },
        body: isJson ? JSON.stringify(body) : body,
      })
      const bytes = Buffer.from(await response.arrayBuffer())
      const gotJson = bytes.length > 0 && response.headers.get('content-type')?.startsWith('application/json')
      return { status: response.status, headers: response.headers, body: gotJson ? JSON.parse(String(bytes)) : bytes }
    },

    createScene: async (name = 'Test') => (await studio.request('POST', '/api/scenes', { body: { name } })).body.id,

    link: async (role, rest = {}) =>
      (await studio.request('POST', `/api/scenes/${studio.scene}/links`, { body: { role, ...rest } })).body,

    /** What the server has, by name. */
    async entities(scene = studio.scene) {
      const { body } = await studio.request('GET', `/api/scenes/${scene}`)
      return Object.fromEntries(body.entities.map((entity) => [entity.name, entity]))
    },

    /** An SDK client, with an editor's link of its own unless told otherwise. */
    async join(name, { role = 'editor', token = undefined, ...rest } = {}) {
      const link = token ?? (await studio.link(role)).token
      const room = await openRoom({ server: studio.url, scene: studio.scene, token: link, name, ...rest })
      onTestFinished(() => room.close())
      return room
    },

    /** Makes everything that is stored older, as if the server had been off for that long. */
    async age({ days }) {
      const ms = Math.round(days * 86_400_000)
      const times = {
        scenes: ['created_at', 'deleted_at'],
        edits: ['made_at'],
        checkpoints: ['created_at'],
        scene_assets: ['created_at'],
        own_assets: ['written_at'],
      }
      for (const [table, columns] of Object.entries(times)) {
        await studio.server.parts.db
          .updateTable(table)
          .set((row) => Object.fromEntries(columns.map((column) => [column, row(column, '-', ms)])))
          .execute()
      }
      for (const name of await readdir(join(folder, 'assets'))) {
        const then = new Date((await stat(join(folder, 'assets', name))).mtimeMs - ms)
        await utimes(join(folder, 'assets', name), then, then)
      }
      await studio.restart()
    },

    async stop() {
      await studio.server?.close()
      studio.server = undefined
    },

    async restart() {
      await studio.stop()
      studio.server = await start(port)
    },
  }
  atEnd(async () => {
    await studio.stop()
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  })
  studio.scene = await studio.createScene()
  return studio
}

/** Adds a box, and gives its id. */
export function addBox(room, name, rest = {}) {
  const result = room.run(add({ name, content: { kind: 'box' }, ...rest }))
  if (!result.ok) throw new Error(result.message)
  return result.ids[0]
}

/** A list that fills with a room's events of one kind. */
export function record(room, event) {
  const events = []
  room.on(event, (payload) => events.push(payload))
  return events
}
