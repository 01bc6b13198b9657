import {
  commentChangeBody,
  commentsBody,
  commentsQuery,
  createdBody,
  LIMITS,
  ManyhandsError,
  newReplyBody,
  newThreadBody,
  noBody,
  pageQuery,
  repliesBody,
} from '@manyhands/protocol'
import { isAlive } from '@manyhands/scene'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { allowance } from '../../http/allowances.ts'
import type { Plugin } from '../../http/plugin.ts'
import { CommentStore } from './comment-store.ts'
import { keepPins } from './keep-pins.ts'

const params = z.object({ comment: z.string() })

const commentRoutes: Plugin<'db' | 'rooms'> = async (app, { db, rooms }) => {
  const comments = new CommentStore(db)
  rooms.onOpen((room) =>
    room.onEdit(({ aftermath }) => {
      keepPins(room, comments, new Map(aftermath('heirs'))).catch((err) =>
        app.log.warn({ err, scene: room.id }, 'Cannot move a comment’s pin'),
      )
    }),
  )
  const config = { needs: 'commenter' } as const
  const authorOf = (request: FastifyRequest) => rooms.with(request.scene.id, (room) => room.authorOf(request.actor))
  const charge = allowance(LIMITS.commentsPerSecond, LIMITS.commentBurst, 'comments a second from this link')
  app.addHook('onRequest', async ({ method, bearer }) => {
    if (method === 'POST') charge(bearer.id)
  })
  const announce = async ({ scene }: FastifyRequest) => (await rooms.inMemory(scene.id))?.announce('comments')

  app.get(
    '/scenes/:scene/comments',
    {
      config: { needs: 'comments' },
      schema: {
        summary: 'The threads of comments, newest first',
        querystring: commentsQuery,
        response: { 200: commentsBody },
      },
    },
    ({ scene, query }) => comments.list(scene.id, query),
  )

  app.get(
    '/scenes/:scene/comments/:comment/replies',
    {
      config: { needs: 'comments' },
      schema: {
        summary: 'A thread’s replies, oldest first',
        params,
        querystring: pageQuery,
        response: { 200: repliesBody },
      },
    },
    ({ scene, params, query }) => comments.replies(scene.id, params.comment, query),
  )

  app.post(
    '/scenes/:scene/comments',
    { config, schema: { summary: 'Pin a comment to an entity', body: newThreadBody, response: { 201: createdBody } } },
    async (request, reply) => {
      const { scene, body } = request
      if (!(await rooms.with(scene.id, (room) => room.read((now) => isAlive(now, body.entity))))) {
        throw new ManyhandsError('not-found', 'This scene has no such entity.')
      }
      const id = await comments.begin(scene.id, await authorOf(request), body)
      await announce(request)
      return reply.code(201).send({ id })
    },
  )

  app.post(
    '/scenes/:scene/comments/:comment/replies',
    { config, schema: { summary: 'Reply in a thread', params, body: newReplyBody, response: { 201: createdBody } } },
    async (request, reply) => {
      const id = await comments.reply(request.scene.id, request.params.comment, await authorOf(request), request.body)
      await announce(request)
      return reply.code(201).send({ id })
    },
  )

  app.patch(
    '/scenes/:scene/comments/:comment',
    {
      config,
      schema: {
        summary: 'Resolve a thread, or open it again',
        params,
        body: commentChangeBody,
        response: { 204: noBody },
      },
    },
    async (request, reply) => {
      await comments.resolve(
        request.scene.id,
        request.params.comment,
        request.body.resolved ? await authorOf(request) : undefined,
      )
      await announce(request)
      return reply.code(204).send()
    },
  )

  app.delete(
    '/scenes/:scene/comments/:comment',
    { config, schema: { summary: 'Delete a reply, or a whole thread by its first comment', params } },
    async (request, reply) => {
      const comment = await comments.find(request.scene.id, request.params.comment)
      const { person } = request.actor
      if (request.scene.role !== 'owner' && (await comments.peopleIn(comment)).some((other) => other !== person)) {
        throw new ManyhandsError(
          'forbidden',
          'Only an owner can delete others’ comments, or a thread that has their replies.',
        )
      }
      await comments.delete(comment)
      await announce(request)
      return reply.code(204).send()
    },
  )
}

export default commentRoutes
