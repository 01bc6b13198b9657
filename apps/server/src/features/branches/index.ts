import type { Plugin } from '../../http/plugin.ts'
import { familyRoutes } from './family-routes.ts'
import { mergeRoutes } from './merge-routes.ts'
import { Sides } from './sides.ts'

const branches: Plugin<'db' | 'gate' | 'catalog' | 'rooms' | 'history' | 'threads' | 'editLog'> = async (
  app,
  { db, gate, catalog, rooms, history, threads, editLog },
) => {
  const sides = new Sides({ db, editLog, history, rooms, threads })
  const { jobs, store } = sides
  await app.register(familyRoutes, { gate, catalog, rooms, history, jobs, store })
  await app.register(mergeRoutes, { gate, rooms, sides })
}

export default branches
