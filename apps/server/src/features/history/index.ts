import type { Plugin } from '../../http/plugin.ts'
import { activityRoutes } from './activity-routes.ts'
import { checkpointRoutes } from './checkpoint-routes.ts'
import { historyJobs } from './purge-trash.ts'
import { trashRoutes } from './trash-routes.ts'

const historyRoutes: Plugin<'rooms' | 'editLog' | 'checkpoints' | 'history' | 'threads'> = async (
  app,
  { rooms, editLog, checkpoints, history, threads },
) => {
  const jobs = historyJobs({ threads, history, rooms })
  await app.register(activityRoutes, { rooms, editLog, history, jobs })
  await app.register(trashRoutes, { rooms, editLog, jobs })
  await app.register(checkpointRoutes, { rooms, checkpoints, history, jobs })
}

export default historyRoutes
