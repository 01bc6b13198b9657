import type { Plugin } from '../../http/plugin.ts'
import { SceneJobs } from '../../rooms/scene-jobs.ts'
import { copyRoutes } from './copy-routes.ts'
import { deletionRoutes } from './deletion-routes.ts'
import { JOBS } from './jobs.ts'
import { sceneRoutes } from './scene-routes.ts'

const scenes: Plugin<
  'db' | 'gate' | 'catalog' | 'members' | 'rooms' | 'history' | 'assets' | 'threads' | 'downloads' | 'space'
> = async (app, { db, gate, catalog, members, rooms, history, assets, threads, downloads, space }) => {
  const jobs = new SceneJobs(JOBS, 'features/scenes/scene-worker.ts', { threads, history, rooms })
  await app.register(sceneRoutes, { db, catalog, members, rooms, history, downloads, jobs })
  await app.register(deletionRoutes, { catalog, rooms, space, assets })
  await app.register(copyRoutes, { space, gate, catalog, history, assets, threads, jobs })
}

export default scenes
