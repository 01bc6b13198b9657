import { ManyhandsError, type Model, parseExact } from '@manyhands/protocol'
import type { Plugin } from '../../http/plugin.ts'
import { converterOn } from './conversion/converter.ts'
import { describeStored } from './conversion/describe-stored.ts'
import { keepModelsCurrent } from './keep-models-current.ts'
import { assetRoutes } from './routes/asset-routes.ts'
import { exportRoutes } from './routes/export-routes.ts'
import { importRoutes } from './routes/import-routes.ts'

const gltf: Plugin<
  'catalog' | 'assets' | 'history' | 'gate' | 'rooms' | 'threads' | 'downloads' | 'space' | 'log'
> = async (app, { catalog, assets, history, gate, rooms, threads, downloads, space, log }) => {
  const converter = converterOn(threads)

  const describeFileOf = (scene: string) => (hash: string) =>
    describeStored({ assets, converter }, { link: 'server', scene }, { hash, name: '' }).then(
      (json) => parseExact(json) as Model,
      (error) =>
        error instanceof ManyhandsError && ['not-found', 'bad-model'].includes(error.code)
          ? undefined
          : Promise.reject(error),
    )
  rooms.onOpen((room) => keepModelsCurrent(room, describeFileOf(room.id), log))

  await app.register(assetRoutes, { assets, rooms, downloads, converter })
  await app.register(importRoutes, { space, assets, catalog, gate, converter })
  await app.register(exportRoutes, { assets, catalog, history, downloads, converter })
}

export default gltf
