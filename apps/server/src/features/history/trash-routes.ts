import { noBody, pageQuery, trashBody } from '@manyhands/protocol'
import type { Plugin } from '../../http/plugin.ts'
import { turnOf } from '../../http/turns.ts'
import type { HistoryJobs } from './jobs.ts'
import { purgeTrash } from './purge-trash.ts'

export const trashRoutes: Plugin<'editLog', { jobs: HistoryJobs }> = async (app, parts) => {
  const { editLog, jobs } = parts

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
      const { items, next } = await jobs.read(turnOf(reply), undefined, async (run, copy) =>
        run('trash', { copy, edits: await editLog.deletions(scene.id), page }),
      )
      return { trash: items, next }
    },
  )

  app.delete(
    '/scenes/:scene/trash',
    {
      config: { needs: 'owner' },
      schema: { summary: 'Empty the trash. Earlier checkpoints still have what was in it', response: { 204: noBody } },
    },
    async ({ actor }, reply) => {
      await purgeTrash(parts, turnOf(reply), { cause: 'Emptied the trash', actor })
      return reply.code(204).send()
    },
  )
}
