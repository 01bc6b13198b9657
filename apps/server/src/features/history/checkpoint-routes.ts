import { checkpointListBody, createdBody, newCheckpointBody, pageQuery, rewoundBody } from '@manyhands/protocol'
import { z } from 'zod'
import type { Plugin } from '../../http/plugin.ts'
import { turnOf } from '../../http/turns.ts'
import type { HistoryJobs } from './jobs.ts'
import { restore } from './rewind.ts'

const params = z.object({ checkpoint: z.string() })

/** To look at one, export it or fork it, the scene's own routes take its id as `at`. */
export const checkpointRoutes: Plugin<'checkpoints' | 'history' | 'rooms', { jobs: HistoryJobs }> = async (
  app,
  { checkpoints, history, rooms, jobs },
) => {
  app.get(
    '/scenes/:scene/checkpoints',
    {
      config: { needs: 'history' },
      schema: {
        summary: 'The checkpoints, newest first',
        querystring: pageQuery,
        response: { 200: checkpointListBody },
      },
    },
    ({ scene, query }) => checkpoints.list(scene.id, query),
  )

  app.post(
    '/scenes/:scene/checkpoints',
    {
      config: { needs: 'editor' },
      schema: { summary: 'Name the scene as it is now', body: newCheckpointBody, response: { 201: createdBody } },
    },
    async (request, reply) => {
      const { actor, body } = request
      const id = await rooms.with(request.scene.id, (room) =>
        room.read(() => room.historyWriter.checkpoint(body.kind, body.name, room.authorOf(actor))),
      )
      return reply.code(201).send({ id })
    },
  )

  app.post(
    '/scenes/:scene/checkpoints/:checkpoint/restore',
    {
      config: { needs: 'editor' },
      schema: { summary: 'Put the scene back as it was, by a new edit', params, response: { 200: rewoundBody } },
    },
    async (request, reply) => {
      const { scene, params } = request
      return restore(
        { history, jobs },
        turnOf(reply),
        await checkpoints.find(scene.id, params.checkpoint),
        request.actor,
      )
    },
  )

  app.delete(
    '/scenes/:scene/checkpoints/:checkpoint',
    { config: { needs: 'owner' }, schema: { summary: 'Delete a checkpoint', params } },
    async ({ scene, params }, reply) => {
      await checkpoints.delete((await checkpoints.find(scene.id, params.checkpoint)).id)
      const room = await rooms.inMemory(scene.id)
      room?.announce('checkpoints')
      return reply.code(204).send()
    },
  )
}
