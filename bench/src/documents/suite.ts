import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { buildBigScene } from '../support/big-scene.ts'
import { builtSdk } from '../support/built.ts'
import { median, medians, type Row, type Suite } from '../support/report.ts'
import { type Manyhands, startManyhands, using } from '../support/servers.ts'
import type { Trial } from './trial.ts'

const { connect } = builtSdk

async function runTrial(trial: Trial): Promise<{ seconds: number; megabytes: number }> {
  const script = fileURLToPath(new URL('./trial.ts', import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--expose-gc',
    '--import',
    'tsx',
    script,
    JSON.stringify(trial),
  ])
  return JSON.parse(stdout)
}

/** What one drag's commit and one undo cost, in a scene of some size. */
async function editCosts(server: Manyhands, count: number, rounds: number) {
  const room = await connect(server.link)
  const props = await buildBigScene(room, count)
  const [commits, undos, serverCosts]: [number[], number[], number[]] = [[], [], []]
  const time = async (times: number[], edit: () => unknown) => {
    const startMs = performance.now()
    edit()
    times.push(performance.now() - startMs)
    await room.saved()
  }

  await server.untilIdle()
  for (let run = 0; run < 9; run++) {
    const before = await server.usage()
    for (let round = 0; round < rounds; round++) {
      const grab = room.grab([props[((run * rounds + round) * 7919) % props.length] ?? ''])
      await grab.granted
      grab.move({ translation: [1, 0, 0] })
      await time(commits, () => grab.commit())
      await time(undos, () => room.undo())
    }
    serverCosts.push(((await server.usage()).cpuMs - before.cpuMs) / rounds)
  }
  room.close()
  return { commit: median(commits), undo: median(undos), server: median(serverCosts) }
}

/** The longest that a watcher's view of a drag stands still while `work` runs. */
async function longestStall({ link }: Manyhands, work: () => Promise<unknown>) {
  const [holder, watcher] = [await connect(link), await connect(link)]
  const grab = holder.grab(
    holder.scene
      .all()
      .slice(-1)
      .map(({ id }) => id),
  )
  await grab.granted
  globalThis.gc?.()
  let [lastMs, longestMs] = [performance.now(), 0]
  watcher.on('drag', () => {
    longestMs = Math.max(longestMs, performance.now() - lastMs)
    lastMs = performance.now()
  })
  const timer = setInterval(() => grab.move({ translation: [Math.random(), 0, 0] }), 16)
  await work()
  clearInterval(timer)
  holder.close()
  watcher.close()
  return longestMs
}

const within = (factor: number, work: string, unit: string, ours: number, name: string, other: number): Row => ({
  work,
  unit,
  ours,
  others: { [name]: other },
  target: { text: `within ${factor}×`, met: ours <= factor * other },
})

export const documents: Suite = async function* (size) {
  const [small, large] = size([1_000, 100_000], [300, 600])
  const [runs, rounds] = size([3, 100], [1, 2])
  const entities = `${large.toLocaleString('en')} entities`

  const few = await using(startManyhands(), (server) => editCosts(server, small, rounds))
  const { many, join, bareJoin, stallMs, coldStallMs } = await using(startManyhands(), async (server) => {
    const trial = (name: Trial['name'], scene = server.link.scene) =>
      runTrial({ name, link: { ...server.link, scene }, count: large })
    async function stallOfColdLoad() {
      const { id } = await server.http.duplicateScene(server.link.scene)
      await server.untilIdle()
      return longestStall(server, () => trial('join', id))
    }
    return {
      many: await editCosts(server, large, rounds),
      bareJoin: await medians(runs, () => trial('bareJoin')),
      join: await medians(runs, () => trial('join')),
      stallMs: await longestStall(server, () => trial('join')),
      coldStallMs: await stallOfColdLoad(),
    }
  })
  const atSmall = `the same, at ${small.toLocaleString('en')}`
  yield within(2, `A commit at ${entities}, on the client`, 'ms', many.commit, atSmall, few.commit)
  yield within(2, `An undo at ${entities}, on the client`, 'ms', many.undo, atSmall, few.undo)
  yield within(2, `A grab, a commit and an undo at ${entities}, server CPU`, 'ms', many.server, atSmall, few.server)
  yield within(2, `A script joining ${entities}`, 's', join.seconds, 'bare Y.applyUpdate', bareJoin.seconds)
  yield within(2, 'Its heap', 'MB', join.megabytes, 'bare Y.applyUpdate', bareJoin.megabytes)
  yield { work: 'The longest stall in others’ drags meanwhile', unit: 'ms', ours: stallMs }
  yield { work: 'The same, in another scene, while the server first loads this one', unit: 'ms', ours: coldStallMs }

  const adding = (name: Trial['name'], count: number) =>
    medians(runs, () => using(startManyhands(), ({ link }) => runTrial({ name, link, count })))
  const [bare, quarter, whole] = [
    await adding('bareAdd', large),
    await adding('add', large / 4),
    await adding('add', large),
  ]
  yield within(
    3,
    `A script adding ${entities} as siblings, one by one, until saved`,
    's',
    whole.seconds,
    'bare Y.Doc',
    bare.seconds,
  )
  yield within(1.25, 'The same, for linearity', 's', whole.seconds, 'four times a quarter as many', 4 * quarter.seconds)
}
