import type { Plugin } from '../../http/plugin.ts'
import { type ConversionCaps, Converter } from './conversion/converter.ts'
import { assetRoutes } from './routes/asset-routes.ts'
import { exportRoutes } from './routes/export-routes.ts'
import { importRoutes } from './routes/import-routes.ts'

const gltf: Plugin<
  'catalog' | 'assets' | 'rooms' | 'history' | 'gate',
  { conversion?: Partial<ConversionCaps> }
> = async (app, { catalog, assets, rooms, history, gate, conversion }) => {
  const converter = new Converter(conversion)
  app.addHook('preClose', () => converter.close())
  await app.register(assetRoutes, { assets, rooms, converter })
  await app.register(importRoutes, { assets, catalog, gate, converter })
  await app.register(exportRoutes, { assets, history, converter })
}

export default gltf
