import { noBody, pageQuery, trashBody } from '@manyhands/protocol'
import type { Plugin } from '../../http/plugin.ts'
import { turnOf } from '../../http/turns.ts'
import type { HistoryJobs } from './jobs.ts'
import { purgeTrash } from './purge-trash.ts'
import { findTrash } from './trash.ts'

export const trashRoutes: Plugin<'editLog' | 'rooms', { jobs: HistoryJobs }> = async (app, parts) => {
  const { editLog, rooms, jobs } = parts

  app.get(
    '/scenes/:scene/trash',
    {
      config: { needs: 'history' },
      schema: {
        summary: 'What has been deleted, the latest first',
        querystring: pageQuery,
        response: { 200: trashBody },
      },
    },
    async ({ scene, query: page }, reply) => {
      const lists = await rooms.with(scene.id, (room) => room.readInSlices(findTrash))
      const edits = lists.length > 0 ? await editLog.deletions(scene.id) : []
      const bytes = [...lists, ...edits.map(({ changes }) => changes)].reduce((sum, { length }) => sum + length, 0)
      const { items, next } = await jobs.onBytes(turnOf(reply), bytes, (run) => run('trash', { lists, edits, page }))
      return { trash: items, next }
    },
  )

  app.delete(
    '/scenes/:scene/trash',
    {
      config: { needs: 'owner', room: 'disk' },
      schema: { summary: 'Empty the trash. Earlier checkpoints still have what was in it', response: { 204: noBody } },
    },
    async ({ actor }, reply) => {
      await purgeTrash(parts, turnOf(reply), { cause: 'Emptied the trash', actor })
      return reply.code(204).send()
    },
  )
}
