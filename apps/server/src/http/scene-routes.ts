import { accessBody, createdBody, newSceneBody, sceneBody, sceneListBody } from '@manyhands/protocol'
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod'
import * as Y from 'yjs'
import { foundDocument } from '../documents/epochs.ts'
import type { Services } from './services.ts'

export const sceneRoutes: FastifyPluginAsyncZod<Services> = async (app, { catalog, rooms }) => {
  app.get('/access', { config: { needs: 'token' }, schema: { response: { 200: accessBody } } }, ({ bearer }) => bearer)

  app.get(
    '/scenes',
    { config: { needs: 'token' }, schema: { response: { 200: sceneListBody } } },
    async ({ bearer }) => {
      const only = bearer.kind === 'link' ? { id: bearer.scene } : { created_by: bearer.id }
      const scenes = await catalog.list(bearer.kind === 'admin' ? {} : only)
      return {
        scenes: scenes.map(({ id, name, created_at }) => ({ id, name, createdAt: new Date(created_at).toISOString() })),
      }
    },
  )

  app.post(
    '/scenes',
    { config: { needs: 'member' }, schema: { body: newSceneBody, response: { 201: createdBody } } },
    async ({ body, bearer }, reply) =>
      reply.code(201).send({ id: await catalog.create(body.name, foundDocument(), bearer.id) }),
  )

  app.get(
    '/scenes/:scene',
    { config: { needs: 'viewer' }, schema: { response: { 200: sceneBody } } },
    async ({ scene }) => {
      const entities = await rooms.with(scene.id, (room) => room.read((now) => now.all()))
      return { id: scene.id, name: scene.name, entities }
    },
  )

  app.get('/scenes/:scene/snapshot', { config: { needs: 'viewer' } }, async ({ scene }, reply) => {
    const snapshot = await rooms.with(scene.id, (room) => room.read(({ doc }) => Y.encodeStateAsUpdate(doc)))
    return reply.type('application/octet-stream').send(snapshot)
  })
}
