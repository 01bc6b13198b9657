// One measurement in a process of its own, so that none inherits another's heap or compiled code.
import { unpackUpdates } from '@manyhands/protocol'
import type { ConnectOptions } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import * as Y from 'yjs'
import { builtSdk } from '../support/built.ts'

const { add, connect } = builtSdk

export interface Trial {
  name: keyof typeof TRIALS
  link: ConnectOptions
  count: number
}

const crate = (index: number) => ({
  name: `Crate ${index}`,
  position: [index % 300, 0.5, index / 300] as [number, number, number],
})

function asOneUpdate(updates: Uint8Array[]) {
  const doc = new Y.Doc()
  for (const update of updates) Y.applyUpdate(doc, update)
  return Y.encodeStateAsUpdate(doc)
}

/** Each sets itself up, and gives the work to be measured. What that work returns is kept alive for the memory count. */
const TRIALS = {
  async bareJoin({ server, scene, token }: ConnectOptions) {
    const updates = unpackUpdates(new Uint8Array(await new HttpClient(server, token).downloadSnapshot(scene)))
    const snapshot = asOneUpdate(updates)
    return async () => {
      const doc = new Y.Doc()
      Y.applyUpdate(doc, snapshot)
      return doc
    }
  },

  join: async (link: ConnectOptions) => () => connect(link),

  /** One transaction for each entity, as `room.run` makes. */
  async bareAdd(_link: ConnectOptions, count: number) {
    const ids = Array.from({ length: count }, () => crypto.randomUUID().slice(-14))
    return async () => {
      const doc = new Y.Doc()
      // Without a listener Yjs does not encode the updates, and nobody could be sent them.
      doc.on('update', () => {})
      for (const [index, id] of ids.entries()) {
        const { name, position } = crate(index)
        doc.transact(() => {
          doc.getMap('contents').set(id, { kind: 'box' })
          doc.getMap('placements').set(id, { parent: null, position, rotation: [0, 0, 0, 1], scale: [1, 1, 1] })
          doc.getMap('names').set(id, name)
          doc.getMap('orders').set(id, `c${index.toString(36)}`)
        })
      }
      return doc
    }
  },

  async add(link: ConnectOptions, count: number) {
    const room = await connect(link)
    let refusals = 0
    room.on('refused', () => refusals++)
    return async () => {
      for (let index = 0; index < count; index++) {
        if (!room.run(add({ ...crate(index), content: { kind: 'box' } })).ok) refusals++
      }
      await room.saved()
      if (refusals > 0) throw new Error('Some were refused.')
      return room
    }
  },
}

function heapMegabytes() {
  globalThis.gc?.()
  return process.memoryUsage().heapUsed / 1e6
}

const { name, link, count }: Trial = JSON.parse(process.argv[2] ?? '')
const work = await TRIALS[name](link, count)
const [heapBefore, startMs] = [heapMegabytes(), performance.now()]
const kept = await work()
const seconds = (performance.now() - startMs) / 1000
console.log(JSON.stringify({ seconds, megabytes: kept && heapMegabytes() - heapBefore }))
process.exit()
