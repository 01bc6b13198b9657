// How long two people's drags stand still while someone does something heavy to another scene.
import { once } from 'node:events'
import { setTimeout as pause } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import type { Command, Room } from '@manyhands/sdk'
import { buildBigScene } from '../support/big-scene.ts'
import { builtSdk } from '../support/built.ts'
import { counted, type Row, type Suite } from '../support/report.ts'
import { type Manyhands, startManyhands, using } from '../support/servers.ts'
import { addAsStockClient } from '../support/stock-client.ts'

const { add, connect, group, remove, update } = builtSdk

const TARGET_MS = 50
/** Just under a connection's burst. */
const SMALL_UPDATES = 4_000
const DRAGGERS = JSON.stringify(new URL('./draggers.ts', import.meta.url).href)

const boxes = (count: number) =>
  Array.from({ length: count }, (_, at) =>
    add({ name: `Crate ${at}`, content: { kind: 'box' }, position: [at / 7, 0.5, at / 3] }),
  )

async function runAndSave(room: Room, commands: Command | Command[]) {
  const result = room.run(commands)
  if (!result.ok) throw new Error(result.message)
  await room.saved()
  return result.ids
}

async function startDraggers({ http, link }: Manyhands) {
  const { id: scene } = await http.createScene('Another scene')
  const room = await connect({ ...link, scene })
  const ids = await runAndSave(room, boxes(2))
  room.close()
  const source = `require('node:module').createRequire(${DRAGGERS})('tsx/cjs/api').require(${DRAGGERS}, ${DRAGGERS})`
  const worker = new Worker(source, {
    eval: true,
    execArgv: [],
    workerData: { ...link, scene, ids },
  })
  await once(worker, 'message')
  return {
    /** The longest that a frame has taken to reach the other, since this was last asked. */
    async longestMs(): Promise<number> {
      worker.postMessage('')
      return (await once(worker, 'message'))[0]
    },
    stop: async () => void (await worker.terminate()),
  }
}

/** Leaves a large scene with a checkpoint, edits since then, and something in its trash. */
async function build(server: Manyhands, entities: number) {
  const room = await connect(server.link)
  const props = await buildBigScene(room, entities)
  const review = server.http.history(server.link.scene, () => undefined)
  const { id: checkpoint } = await review.createCheckpoint('Built')
  for (const id of props.slice(0, 100)) room.run(update(id, { position: [1, 2, 3] }))
  room.run(props.slice(-entities / 100).map((id) => remove(id)))
  await room.saved()
  const { hash: model } = await room.models.of(props[0] ?? '')
  room.close()
  const { authors } = await review.authors()
  return { checkpoint, entity: props[0], person: authors[0]?.person, model }
}

async function measure(server: Manyhands, entities: number, pasted: number) {
  const { checkpoint, entity, person, model } = await build(server, entities)
  const { scene, token } = server.link
  const viewer = (await server.http.createLink(scene, { role: 'viewer' })).token
  await server.restart()

  async function request(path: string, { method = 'GET', headers = {} } = {}) {
    const response = await fetch(`${server.url}/api/scenes/${scene}${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...headers },
    })
    if (response.status >= 400) throw new Error(`${path}: ${await response.text()}`)
    await response.body?.pipeTo(new WritableStream())
    return response
  }
  let etag = ''
  const works: Record<string, () => Promise<unknown>> = {
    'its first load': () => request('/snapshot'),
    'the scene': () => request(''),
    'the scene with ?at=, four at once': () => Promise.all([1, 2, 3, 4].map(() => request(`?at=${checkpoint}`))),
    '/snapshot?at=': () => request(`/snapshot?at=${checkpoint}`),
    'a viewer’s first load': () => request('/snapshot', { headers: { authorization: `Bearer ${viewer}` } }),
    'a viewer’s model, which is trimmed to what the scene shows': () =>
      request(`/assets/${model}`, { headers: { authorization: `Bearer ${viewer}` } }),
    'a revert’s plan': () => request(`/revert?since=${checkpoint}&person=${person}`),
    'an entity’s activity, and the trash': () => request(`/activity?entity=${entity}`).then(() => request('/trash')),
    '/export.glb': async () => {
      etag = (await request('/export.glb')).headers.get('etag') ?? ''
    },
    'the same answered 304': () => request('/export.glb', { headers: { 'if-none-match': etag } }),
    'duplicating it': () => request('/duplicate', { method: 'POST' }),
    'emptying the trash': () => request('/trash', { method: 'DELETE' }),
    'restoring a checkpoint': () => request(`/checkpoints/${checkpoint}/restore`, { method: 'POST' }),
    async 'joining, grouping all of it, deleting that, and undoing'() {
      const room = await connect(server.link)
      const tops = room.scene.all().flatMap(({ id, parent }) => (parent ? [] : id))
      const [all = ''] = await runAndSave(room, group(tops))
      await runAndSave(room, remove(all))
      room.undo()
      await room.saved()
      room.close()
    },
    async [`joining, and a paste of ${counted(pasted)}`]() {
      const room = await connect(server.link)
      await runAndSave(room, boxes(pasted))
      room.close()
    },
    [`a stock client joining, and adding ${counted(pasted)} in one update`]: () =>
      addAsStockClient(server, { updates: 1, each: pasted }),
    [`the same, adding ${counted(SMALL_UPDATES)} in an update each`]: () =>
      addAsStockClient(server, { updates: SMALL_UPDATES, each: 1 }),
  }

  return using(startDraggers(server), async (draggers) => {
    const rows: Row[] = []
    for (const [name, work] of Object.entries(works)) {
      await Promise.all([draggers.longestMs(), server.longestPauses()])
      const startMs = performance.now()
      await work()
      const tookMs = performance.now() - startMs
      await pause(200)
      const [ours, { turnMs, collectionMs }] = await Promise.all([draggers.longestMs(), server.longestPauses()])
      rows.push({
        work: `Longest stall of a drag in another scene, at ${counted(entities)} entities: ${name}`,
        unit: 'ms',
        ours,
        others: {
          'the server’s longest turn, in CPU': turnMs,
          'its longest garbage collection': collectionMs,
          'the work itself': tookMs,
        },
        target: { text: `under ${TARGET_MS} ms`, met: ours < TARGET_MS },
      })
    }
    return rows
  })
}

export const stalls: Suite = async function* (size) {
  const full = [
    { entities: 10_000, pasted: 10_000 },
    { entities: 100_000, pasted: 50_000 },
  ]
  for (const { entities, pasted } of size(full, [{ entities: 600, pasted: 600 }])) {
    yield* await using(startManyhands(), (server) => measure(server, entities, pasted))
  }
}
