import type { Plugin } from '../../http/plugin.ts'
import { converterOn } from './conversion/converter.ts'
import { startModelUpkeep } from './model-upkeep.ts'
import { assetRoutes } from './routes/asset-routes.ts'
import { exportRoutes } from './routes/export-routes.ts'
import { importRoutes } from './routes/import-routes.ts'

const gltf: Plugin<
  'catalog' | 'assets' | 'history' | 'gate' | 'rooms' | 'threads' | 'downloads' | 'space' | 'log'
> = async (app, { catalog, assets, history, gate, rooms, threads, downloads, space, log }) => {
  const converter = converterOn(threads)
  startModelUpkeep({ assets, history, rooms, threads, log })

  await app.register(assetRoutes, { assets, rooms, downloads, converter })
  await app.register(importRoutes, { space, assets, catalog, gate, converter })
  await app.register(exportRoutes, { assets, catalog, history, downloads, converter })
}

export default gltf
