import type { Plugin } from '../../http/plugin.ts'
import { copyRoutes } from './copy-routes.ts'
import { deletionRoutes } from './deletion-routes.ts'
import { sceneRoutes } from './scene-routes.ts'

const scenes: Plugin<'gate' | 'catalog' | 'rooms' | 'history'> = async (app, { gate, catalog, rooms, history }) => {
  await app.register(sceneRoutes, { catalog, rooms, history })
  await app.register(deletionRoutes, { catalog, rooms })
  await app.register(copyRoutes, { gate, catalog, rooms, history })
}

export default scenes
