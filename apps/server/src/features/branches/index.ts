import type { Plugin } from '../../http/plugin.ts'
import { SceneJobs } from '../../rooms/scene-jobs.ts'
import { BranchStore } from './branch-store.ts'
import { familyRoutes } from './family-routes.ts'
import { JOBS } from './jobs.ts'

const branches: Plugin<'db' | 'gate' | 'catalog' | 'rooms' | 'history' | 'threads' | 'editLog'> = async (
  app,
  { db, gate, catalog, rooms, history, threads },
) => {
  const jobs = new SceneJobs(JOBS, 'features/branches/branch-worker.ts', { threads, history, rooms })
  const store = new BranchStore(db)
  await app.register(familyRoutes, { gate, catalog, rooms, history, jobs, store })
}

export default branches
