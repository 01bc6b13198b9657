// What a server uses while nothing happens, and whether it gives back what it used.
import { setTimeout as pause } from 'node:timers/promises'
import { LIMITS } from '@manyhands/protocol'
import { add, connect } from '@manyhands/sdk'
import type { Row, Suite } from './support/report.ts'
import { type Manyhands, startManyhands, using } from './support/servers.ts'

/** The server's heap after some cycles, against its heap after a tenth as many to warm up. */
async function growth(server: Manyhands, work: string, cycles: number, cycle: () => Promise<void>): Promise<Row> {
  async function megabytesAfter(count: number) {
    for (let done = 0; done < count; done++) await cycle()
    return (await server.usage('collect')).heapBytes / 1e6
  }
  const [before, after] = [await megabytesAfter(cycles / 10), await megabytesAfter(cycles)]
  return {
    work: `Server heap after ${cycles.toLocaleString('en')} ${work}`,
    unit: 'MB',
    ours: after,
    others: { before },
    target: { text: 'flat: within 5%', met: after <= 1.05 * before },
  }
}

export const upkeep: Suite = async function* (size) {
  yield* await using(startManyhands(), async (server): Promise<Row[]> => {
    const [holder, watcher] = [await connect(server.link), await connect(server.link)]
    const made = holder.run(Array.from({ length: 100 }, () => add({ content: { kind: 'box' } })))
    const ids = made.ok ? made.ids : []
    let turn = 0

    const drags = await growth(server, 'drags', size(10_000, 10), async () => {
      const grab = holder.grab([ids[turn++ % ids.length] ?? ''])
      await grab.granted
      grab.move({ translation: [1, 0, 0] })
      await grab.commit()
      await holder.saved()
    })
    const visits = await growth(server, 'joins and leaves', size(1_000, 10), async () => {
      const [room] = await Promise.all([connect(server.link), pause(1000 / LIMITS.connectionsPerSecond)])
      room.close()
    })

    const idleMs = size(20_000, 100)
    const before = await server.usage()
    await pause(idleMs)
    const idle = (1000 * ((await server.usage()).cpuMs - before.cpuMs)) / idleMs
    holder.close()
    watcher.close()
    return [
      drags,
      visits,
      {
        work: 'Server CPU, with two people idle in a room',
        unit: 'ms/s',
        ours: idle,
        target: { text: 'under 0.5% of a core', met: idle < 5 },
      },
    ]
  })
}
