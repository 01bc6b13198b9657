import type { FastifyInstance } from 'fastify'
import { guardRoutes } from '../http/guards.ts'
import type { Core } from '../http/plugin.ts'
import type { ConversionCaps } from './gltf/conversion/converter.ts'

/** Settings that belong to one feature. Each has a default. */
export interface FeatureOptions {
  conversion?: Partial<ConversionCaps>
}

/** The one list of features. To remove one, delete its line and its folder. */
export async function registerFeatures(app: FastifyInstance, core: Core, { conversion }: FeatureOptions) {
  const { db, catalog, assets, gate, grants, tokensInUse, identifyPerson, rooms, editLog, checkpoints, history } = core
  const { cluster, metrics, log, allowedOrigins, publicUrl } = core
  const sockets = { gate, tokensInUse, identifyPerson, rooms, cluster, metrics, allowedOrigins, publicUrl }

  await app.register(import('./operating/index.ts'), { db, assets, rooms, cluster, metrics })
  await app.register(import('./editor/index.ts'), { publicUrl })
  await app.register(import('./sync/index.ts'), sockets)
  await app.register(import('./housekeeping/index.ts'), { db, catalog, assets, rooms, editLog, checkpoints, log })

  async function guarded(api: FastifyInstance) {
    guardRoutes(api, gate, identifyPerson)
    await api.register(import('./scenes/index.ts'), { gate, catalog, rooms, history })
    await api.register(import('./thumbnails/index.ts'), { db, catalog })
    await api.register(import('./links/index.ts'), { db, grants, publicUrl })
    await api.register(import('./gltf/index.ts'), { catalog, assets, rooms, history, gate, log, conversion })
    await api.register(import('./history/index.ts'), { rooms, editLog, checkpoints, history })
    await api.register(import('./comments/index.ts'), { db, rooms })
  }
  await app.register(guarded, { prefix: '/api' })
}
