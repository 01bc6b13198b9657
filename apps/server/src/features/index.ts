import type { FastifyInstance } from 'fastify'
import { guardRoutes } from '../http/guards.ts'
import type { Core } from '../http/plugin.ts'
import { guardSpace } from '../http/space-guard.ts'

/** The one list of features. To remove one, delete its line and its folder. */
export async function registerFeatures(app: FastifyInstance, core: Core) {
  const { db, catalog, assets, gate, grants, tokensInUse, identifyPerson, rooms, editLog, checkpoints, history } = core
  const { space, threads, downloads, cluster, metrics, log, allowedOrigins, publicUrl } = core
  const { members, sessions, provider } = core
  const forJobs = { threads, history, rooms }
  const sockets = { gate, tokensInUse, identifyPerson, rooms, cluster, metrics, allowedOrigins, publicUrl }

  await app.register(import('./operating/index.ts'), { space, db, assets, rooms, cluster, metrics })
  await app.register(import('./editor/index.ts'), { publicUrl })
  await app.register(import('./sync/index.ts'), sockets)
  await app.register(import('./housekeeping/index.ts'), { ...forJobs, db, catalog, assets, editLog, checkpoints, log })

  await app.register(import('./prefabs/index.ts'), { ...forJobs, log })

  async function guarded(api: FastifyInstance) {
    guardRoutes(api, { gate, identifyPerson, tokensInUse })
    guardSpace(api, space)
    api.addHook('onSend', async (_request, reply) => downloads.cutOffIfStalled(reply))
    await api.register(import('./scenes/index.ts'), {
      ...forJobs,
      db,
      space,
      gate,
      catalog,
      members,
      assets,
      downloads,
    })
    await api.register(import('./thumbnails/index.ts'), { db, catalog })
    await api.register(import('./sign-in/index.ts'), { db, gate, members, sessions, provider, publicUrl })
    await api.register(import('./links/index.ts'), { grants, publicUrl })
    await api.register(import('./members/index.ts'), { db, catalog, grants, members, sessions, publicUrl })
    await api.register(import('./admin/index.ts'), { db, members, space })
    await api.register(import('./libraries/index.ts'), { ...forJobs, db, gate, catalog, assets })
    await api.register(import('./gltf/index.ts'), { ...forJobs, space, catalog, assets, gate, downloads, log })
    await api.register(import('./history/index.ts'), { ...forJobs, editLog, checkpoints })
    await api.register(import('./branches/index.ts'), { ...forJobs, db, space, gate, catalog, editLog })
    await api.register(import('./comments/index.ts'), { db, rooms })
  }
  await app.register(guarded, { prefix: '/api' })
}
