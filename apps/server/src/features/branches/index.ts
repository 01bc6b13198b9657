import type { Plugin } from '../../http/plugin.ts'
import { familyRoutes } from './family-routes.ts'
import { mergeRoutes } from './merge-routes.ts'
import { Sides } from './sides.ts'

const branches: Plugin<'db' | 'space' | 'gate' | 'catalog' | 'rooms' | 'history' | 'threads' | 'editLog'> = async (
  app,
  { db, space, gate, catalog, rooms, history, threads, editLog },
) => {
  const sides = new Sides({ db, editLog, history, rooms, threads })
  const { jobs, store } = sides
  await app.register(familyRoutes, { space, gate, catalog, rooms, history, jobs, store })
  await app.register(mergeRoutes, { gate, rooms, history, sides })
}

export default branches
