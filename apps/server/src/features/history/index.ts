import type { Plugin } from '../../http/plugin.ts'
import { activityRoutes } from './activity-routes.ts'
import { checkpointRoutes } from './checkpoint-routes.ts'

const historyRoutes: Plugin<'rooms' | 'editLog' | 'checkpoints' | 'history'> = async (
  app,
  { rooms, editLog, checkpoints, history },
) => {
  await app.register(activityRoutes, { rooms, editLog, history })
  await app.register(checkpointRoutes, { rooms, checkpoints, history })
}

export default historyRoutes
