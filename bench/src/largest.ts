// The memory that a server needs for scenes at the limits, and whether their exports can be imported.
import { LIMITS } from '@manyhands/protocol'
import { builtSdk } from './support/built.ts'
import { counted, type Row, type Suite } from './support/report.ts'
import { type Manyhands, startManyhands, using } from './support/servers.ts'
import { joinAsStockClient } from './support/stock-client.ts'

const { add, connect, update } = builtSdk

const STEPS = 20
const MOVED = 3_000
const TEXT_LENGTH = 250_000

async function build(server: Manyhands, count: number, textLength: number) {
  const room = await connect(server.link)
  for (let at = 0; at < count; ) {
    const boxes = Array.from({ length: Math.min(count - at, Math.ceil(count / STEPS)) }, () => {
      const properties = textLength > 0 ? { text: `${at}`.padEnd(textLength, 'x') } : undefined
      return add({ name: `Crate ${at++}`, content: { kind: 'box' }, position: [at / 7, 0.5, at / 3], properties })
    })
    const result = room.run(boxes)
    if (!result.ok) throw new Error(result.message)
    await room.saved()
  }
  room.close()
}

async function measure(server: Manyhands, what: string, count: number, textLength: number) {
  const rows: Row[] = []
  const { scene, token } = server.link
  async function request(path: string, body?: Blob, as = token) {
    const headers = { authorization: `Bearer ${as}`, connection: 'close' }
    const response = await fetch(`${server.url}/api${path}`, { method: body ? 'POST' : 'GET', headers, body })
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`)
    return response.blob()
  }
  /** Each begins with a server that has just started. */
  async function peak<Result>(doing: string, work: () => Promise<Result>) {
    const result = await work()
    const ours = (await server.usage()).peakBytes / 1e9
    rows.push({ work: `Peak resident memory, for ${what}: ${doing}`, unit: 'GB', ours })
    await server.restart()
    return result
  }

  await peak('building it', () => build(server, count, textLength))
  await peak('loading it', () => request(`/scenes/${scene}/snapshot`))
  const glb = await peak('loading and exporting it', () => request(`/scenes/${scene}/export.glb`))
  await peak('importing that export', () => request('/imports?name=level.glb', glb))
  await peak('two exports, a large edit, a compaction and a viewer’s copy at once', async () => {
    const room = await connect(server.link)
    const viewer = await server.http.createLink(scene, { role: 'viewer' })
    const moves = room.scene.all().map(({ id }) => update(id, { position: [1 / 3, 1 / 3, 1 / 3] }))
    await request(`/scenes/${scene}/snapshot`, undefined, viewer.token)
    room.run(moves.slice(0, MOVED))
    const exports = [1, 2].map(() => request(`/scenes/${scene}/export.glb`))
    const [socket] = await Promise.all([joinAsStockClient(server), room.saved(), ...exports])
    socket.close()
    room.close()
  })
  return rows
}

export const largest: Suite = async function* (size) {
  const [boxes, texts] = size([LIMITS.entities, Math.floor(LIMITS.sceneBytes / (TEXT_LENGTH + 20))], [100, 2])
  const megabytes = Math.round((texts * TEXT_LENGTH) / 2 ** 20)
  yield* await using(startManyhands(), (server) => measure(server, `${counted(boxes)} boxes`, boxes, 0))
  yield* await using(startManyhands(), (server) => measure(server, `${megabytes} MB of properties`, texts, TEXT_LENGTH))
}
