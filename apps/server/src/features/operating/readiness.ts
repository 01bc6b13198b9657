import { setTimeout as pause } from 'node:timers/promises'
import { ManyhandsError } from '@manyhands/protocol'
import type { Core } from '../../http/plugin.ts'

const ANSWER_MS = 2_000

export type Watched = Pick<Core, 'db' | 'rooms' | 'cluster' | 'assets' | 'space'>

/** Gives the function that says why this node cannot save edits, and what else it cannot do. */
export function watchReadiness({ db, rooms, cluster, assets, space }: Watched) {
  const askDatabase = oneAtATime('The database', () => db.selectFrom('settings').select('name').limit(1).execute())
  const askStore = oneAtATime('The store of models', () => assets.check())

  async function whyNotReady() {
    if (rooms.isStopping) return 'The server is stopping.'
    await space.lookAtDisk().catch(() => {})
    if (space.whyDiskFull) return space.whyDiskFull
    if (cluster?.isMember === false) return 'This node has no lease from the database.'
    return (await askDatabase()) ?? rooms.problem
  }

  return async () => {
    const [problem, storeProblem] = await Promise.all([whyNotReady(), askStore()])
    // Every node shares the store. If it made them all unready, a balancer would stop the editing that still works.
    return { problem, warnings: storeProblem ? [storeProblem] : [] }
  }
}

/** Gives what is wrong, if anything. However often a monitor asks, a silent service holds only one question. */
function oneAtATime(service: string, ask: () => Promise<unknown>) {
  const silent = `${service} does not answer.`
  let asking: Promise<string | undefined> | undefined
  return () => {
    asking ??= ask()
      .then(
        () => undefined,
        (error) => (error instanceof ManyhandsError ? error.message : silent),
      )
      .finally(() => {
        asking = undefined
      })
    return Promise.race([asking, pause(ANSWER_MS, silent, { ref: false })])
  }
}
