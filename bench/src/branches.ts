// Whether merging a branch costs in proportion to its changes, and what it costs the other scenes.
import type { Room } from '@manyhands/sdk'
import { buildBigScene } from './support/big-scene.ts'
import { builtSdk } from './support/built.ts'
import { atMost, counted, median, type Suite, under } from './support/report.ts'
import { type Manyhands, startManyhands, using } from './support/servers.ts'

const { connect, update } = builtSdk

const CHANGES = 100

/** In each round, each side moves 100 entities of its own, one edit at a time. Both rooms are open. */
async function measure(server: Manyhands, entities: number, rounds: number) {
  const parent = await connect(server.link)
  const props = await buildBigScene(parent, entities)
  const { id } = await server.http.branches(server.link.scene).create('Benchmark')
  const branch = await connect({ ...server.link, scene: id })
  await server.untilIdle()

  async function work(room: Room, first: number, x: number) {
    for (const prop of props.slice(first, first + CHANGES)) {
      room.run(update(prop, { position: [x, 1, 0] }))
      await room.saved()
    }
  }

  const runs = []
  for (let round = 0; round < rounds; round++) {
    await work(parent, 0, round)
    await work(branch, CHANGES * (1 + (round % 5)), round)
    await server.longestPauses()
    const [startMs, before] = [performance.now(), await server.usage()]
    const { actions } = await server.http.branches(id).bring('merge')
    const [ms, cpuMs] = [performance.now() - startMs, (await server.usage()).cpuMs - before.cpuMs]
    if (actions[0]?.count !== CHANGES) throw new Error('The merge did not bring every change.')
    runs.push({ ms, cpuMs, stallMs: (await server.longestPauses()).turnMs })
  }
  parent.close()
  branch.close()
  return {
    ms: median(runs.map(({ ms }) => ms)),
    cpuMs: median(runs.map(({ cpuMs }) => cpuMs)),
    stallMs: Math.max(...runs.map(({ stallMs }) => stallMs)),
  }
}

export const branches: Suite = async function* (size) {
  const [fewer, more, rounds] = size([1_000, 100_000, 7], [500, 600, 1])
  const small = await using(startManyhands(), (server) => measure(server, fewer, rounds))
  const large = await using(startManyhands(), (server) => measure(server, more, rounds))
  const [work, atSmall] = [`Merging ${CHANGES} changes among ${counted(more)} entities`, `among ${counted(fewer)}`]
  yield atMost(2, work, 'ms', large.ms, { [atSmall]: small.ms })
  yield atMost(2, 'The server’s CPU time for that', 'ms', large.cpuMs, { [atSmall]: small.cpuMs })
  yield under(50, 'The longest that other scenes wait for it', 'ms', large.stallMs)
}
