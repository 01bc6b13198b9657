import type { Plugin } from '../../http/plugin.ts'
import { SceneJobs } from '../../rooms/scene-jobs.ts'
import { JOBS } from './jobs.ts'
import { keepInstancesCurrent } from './keep-instances-current.ts'

const prefabs: Plugin<'rooms' | 'history' | 'threads' | 'log'> = async (_app, { rooms, history, threads, log }) => {
  const jobs = new SceneJobs(JOBS, 'features/prefabs/prefab-worker.ts', { rooms, history, threads })
  rooms.onOpen((room) =>
    keepInstancesCurrent(room, log, (roots) =>
      jobs.upkeep(room.id, (run, order, ask) => run('follow', { order, roots }, ask)),
    ),
  )
}

export default prefabs
