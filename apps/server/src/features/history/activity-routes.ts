import {
  activityBody,
  activityQuery,
  authorsBody,
  changesBody,
  ManyhandsError,
  pageQuery,
  revertPreviewBody,
  revertRequest,
  rewoundBody,
} from '@manyhands/protocol'
import { z } from 'zod'
import type { Plugin } from '../../http/plugin.ts'
import { turnOf } from '../../http/turns.ts'
import type { HistoryJobs } from './jobs.ts'
import { previewRevert, revert } from './rewind.ts'
import { Scope } from './scope.ts'

export const activityRoutes: Plugin<'editLog' | 'history' | 'rooms', { jobs: HistoryJobs }> = async (
  app,
  { editLog, history, rooms, jobs },
) => {
  const idsInScope = (scene: string, entity: string) =>
    rooms.with(scene, async (room) => (await room.readInSlices((now) => Scope.of(now, entity))).ids)
  const config = { needs: 'history' } as const

  app.get(
    '/scenes/:scene/activity',
    {
      config,
      schema: { summary: 'Who did what, newest first', querystring: activityQuery, response: { 200: activityBody } },
    },
    async ({ scene, query: { entity, ...query } }) => {
      const ids = entity === undefined ? undefined : await idsInScope(scene.id, entity)
      return { ...(await editLog.list(scene.id, { ...query, ids })), now: new Date().toISOString() }
    },
  )

  app.get(
    '/scenes/:scene/activity/:edit',
    {
      config,
      schema: {
        summary: 'Each value that one edit changed, before and after',
        params: z.object({ edit: z.coerce.number().int().min(1) }),
        querystring: pageQuery,
        response: { 200: changesBody },
      },
    },
    async ({ scene, params, query: page }, reply) => {
      const stored = await editLog.changesOf(scene.id, params.edit)
      if (!stored) throw new ManyhandsError('not-found', 'This scene has no such edit, or no longer keeps it.')
      const { items, next } = await jobs.onBytes(turnOf(reply), stored.length, (run) =>
        run('changes', { stored, page }),
      )
      return { changes: items, next }
    },
  )

  app.get(
    '/scenes/:scene/authors',
    { config, schema: { summary: 'Who has edited the scene, the most recent first', response: { 200: authorsBody } } },
    async ({ scene }) => ({ authors: await editLog.authors(scene.id) }),
  )

  app.get(
    '/scenes/:scene/revert',
    {
      config,
      schema: {
        summary: 'What a revert would do, and what it would leave',
        querystring: revertRequest,
        response: { 200: revertPreviewBody },
      },
    },
    ({ query }, reply) => previewRevert({ history, jobs }, turnOf(reply), query),
  )

  app.post(
    '/scenes/:scene/revert',
    {
      config: { needs: 'editor' },
      schema: {
        summary: 'Take back one person’s changes, or one entity’s',
        body: revertRequest,
        response: { 200: rewoundBody },
      },
    },
    (request, reply) => revert({ history, jobs }, turnOf(reply), request.body, request.actor),
  )
}
