import { Shares } from '../../access/shares.ts'
import type { Plugin } from '../../http/plugin.ts'
import { invitationRoutes } from './invitation-routes.ts'
import { memberRoutes } from './member-routes.ts'
import { shareRoutes } from './share-routes.ts'

const memberFeature: Plugin<'db' | 'catalog' | 'grants' | 'members' | 'sessions' | 'publicUrl'> = async (
  app,
  { db, catalog, grants, members, sessions, publicUrl },
) => {
  const shares = new Shares(db)
  await app.register(invitationRoutes, { db, grants, publicUrl })
  await app.register(memberRoutes, { db, members, sessions, shares })
  await app.register(shareRoutes, { catalog, members, shares })
}

export default memberFeature
