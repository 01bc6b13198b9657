import { deletedSceneListBody, deleteSceneQuery, longPageQuery, noBody, RETENTION_DAYS } from '@manyhands/protocol'
import { openedBy } from '../../access/roles.ts'
import type { Plugin } from '../../http/plugin.ts'
import { sliceOf } from '../../storage/pages.ts'

/** A file that was written this recently may belong to an upload that is not finished. */
const ABOUT_TO_BE_GIVEN_MS = 10 * 60_000

/** A deleted scene keeps all that it had, links included, until housekeeping or its owner erases it. */
export const deletionRoutes: Plugin<'catalog' | 'rooms' | 'space' | 'assets'> = async (
  app,
  { catalog, rooms, space, assets },
) => {
  /** Its models would otherwise stay until housekeeping finds them. */
  async function makeRoom() {
    if (space.isDiskFull) await space.evenIfFull(() => assets.deleteUnused(Date.now() - ABOUT_TO_BE_GIVEN_MS))
    await Promise.all([space.lookAtDisk(), space.measure()])
  }

  app.delete(
    '/scenes/:scene',
    {
      config: { needs: 'owner', evenIfDeleted: true },
      schema: {
        summary: `Delete a scene. It can be brought back for ${RETENTION_DAYS.deletedScene} days, unless it is deleted for good`,
        querystring: deleteSceneQuery,
        response: { 204: noBody },
      },
    },
    async ({ scene, query }, reply) => {
      await rooms.retire(scene.id, () => (query.forGood ? catalog.erase(scene.id) : catalog.delete(scene.id)))
      if (query.forGood) await makeRoom().catch((err) => app.log.warn({ err }, 'Cannot give back a scene’s room'))
      return reply.code(204).send()
    },
  )

  app.post(
    '/scenes/:scene/undelete',
    {
      config: { needs: 'owner', evenIfDeleted: true, room: 'disk' },
      schema: { summary: 'Bring a deleted scene back', response: { 204: noBody } },
    },
    async ({ scene }, reply) => {
      await catalog.undelete(scene.id)
      return reply.code(204).send()
    },
  )

  app.get(
    '/deleted-scenes',
    {
      config: { needs: 'token', isList: true },
      schema: {
        summary: 'The deleted scenes that this token can bring back',
        querystring: longPageQuery,
        response: { 200: deletedSceneListBody },
      },
    },
    async ({ bearer, query }) => {
      const { items, next } = sliceOf(await catalog.listDeleted(openedBy(bearer, 'owner')), query)
      return { scenes: items, next }
    },
  )
}
