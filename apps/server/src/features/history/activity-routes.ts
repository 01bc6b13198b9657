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
  trashBody,
} from '@manyhands/protocol'
import { z } from 'zod'
import type { Plugin } from '../../http/plugin.ts'
import { sliceOf } from '../../storage/pages.ts'
import { previewRevert, revert } from './rewind.ts'
import { Scope } from './scope.ts'
import { listTrash } from './trash.ts'

export const activityRoutes: Plugin<'editLog' | 'history' | 'rooms'> = async (app, { editLog, history, rooms }) => {
  const config = { needs: 'history' } as const

  app.get(
    '/scenes/:scene/activity',
    {
      config,
      schema: { summary: 'Who did what, newest first', querystring: activityQuery, response: { 200: activityBody } },
    },
    async ({ scene, query: { entity, ...query } }) => {
      const ids =
        entity === undefined ? undefined : await history.read(scene.id, undefined, (now) => new Scope(now, entity).ids)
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
    async ({ scene, params, query }) => {
      const changes = await editLog.changesOf(scene.id, params.edit)
      if (!changes) throw new ManyhandsError('not-found', 'This scene has no such edit, or no longer keeps it.')
      const { items, next } = sliceOf(changes, query)
      return { changes: items, next }
    },
  )

  app.get(
    '/scenes/:scene/authors',
    { config, schema: { summary: 'Who has edited the scene, the most recent first', response: { 200: authorsBody } } },
    async ({ scene }) => ({ authors: await editLog.authors(scene.id) }),
  )

  app.get(
    '/scenes/:scene/trash',
    {
      config,
      schema: {
        summary: 'What has been deleted, the latest first',
        querystring: pageQuery,
        response: { 200: trashBody },
      },
    },
    async ({ scene, query }) => {
      const { items, next } = sliceOf(await listTrash(rooms, editLog, scene.id), query)
      return { trash: items, next }
    },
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
    ({ scene, query }) => previewRevert(history, scene.id, query),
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
    (request) => revert(history, request.scene.id, request.body, request.actor),
  )
}
