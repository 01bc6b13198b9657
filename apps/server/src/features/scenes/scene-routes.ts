import { Readable } from 'node:stream'
import {
  atQuery,
  createdBody,
  newSceneBody,
  noBody,
  packUpdates,
  renameSceneBody,
  sceneBody,
  sceneListBody,
  TITLE_KEY,
} from '@manyhands/protocol'
import { componentsAt, SCENE_SLOT } from '@manyhands/scene'
import * as Y from 'yjs'
import type { Plugin } from '../../http/plugin.ts'
import { createDocument } from '../../rooms/documents/epochs.ts'

export const sceneRoutes: Plugin<'catalog' | 'rooms' | 'history'> = async (app, { catalog, rooms, history }) => {
  // A revert or a restore can rename the scene too.
  rooms.onOpen((room) =>
    room.onEdit(({ changes }) => {
      const name = changes.some(({ map }) => map === 'title') && room.scene.value('title', TITLE_KEY)
      if (!name) return
      room.rename(name)
      catalog.rename(room.id, name).catch((err) => app.log.warn({ err, scene: room.id }, 'Cannot rename a scene'))
    }),
  )

  app.get(
    '/scenes',
    { config: { needs: 'token' }, schema: { response: { 200: sceneListBody } } },
    async ({ bearer }) => {
      const only = bearer.kind === 'link' ? { id: bearer.scene } : { created_by: bearer.id }
      const scenes = await catalog.list(bearer.kind === 'admin' ? {} : only)
      const role = bearer.kind === 'link' ? bearer.role : 'owner'
      const seesHistory = bearer.kind !== 'link' || bearer.history
      return {
        scenes: scenes.map((scene) => ({
          ...scene,
          role,
          hasThumbnail: seesHistory ? scene.hasThumbnail : scene.isThumbnailCurrent,
        })),
      }
    },
  )

  app.post(
    '/scenes',
    { config: { needs: 'member' }, schema: { body: newSceneBody, response: { 201: createdBody } } },
    async ({ body, bearer }, reply) =>
      reply.code(201).send({ id: await catalog.create(body.name, createDocument(), bearer.id) }),
  )

  app.get(
    '/scenes/:scene',
    {
      config: { needs: 'viewer' },
      schema: { summary: 'The scene’s entities', querystring: atQuery, response: { 200: sceneBody } },
    },
    async ({ scene, query }) => {
      const read = await history.read(scene.id, query.at, (seen) => ({
        entities: seen.all(),
        components: componentsAt(seen, SCENE_SLOT),
      }))
      return { id: scene.id, name: scene.name, ...read }
    },
  )

  app.patch(
    '/scenes/:scene',
    {
      config: { needs: 'editor' },
      schema: { summary: 'Rename a scene', body: renameSceneBody, response: { 204: noBody } },
    },
    async ({ scene, body, actor }, reply) => {
      const change = { map: 'title', id: TITLE_KEY, before: scene.name, after: body.name } as const
      if (body.name !== scene.name) {
        await rooms.with(scene.id, (room) => room.read(() => room.write([change], room.authorOf(actor), null)))
      }
      await catalog.rename(scene.id, body.name)
      return reply.code(204).send()
    },
  )

  app.get(
    '/scenes/:scene/snapshot',
    {
      config: { needs: 'viewer' },
      schema: {
        summary: 'The scene as Yjs updates, each behind its length as a variable-length integer',
        querystring: atQuery,
        produces: ['application/octet-stream'],
      },
    },
    async ({ scene, query }, reply) => {
      const chunks = await (query.at === undefined
        ? rooms.with(scene.id, (room) => (scene.history ? room.stored() : room.present()))
        : history.read(scene.id, query.at, ({ doc }) => [packUpdates([Y.encodeStateAsUpdate(doc)])]))
      const bytes = chunks.reduce((sum, { length }) => sum + length, 0)
      return reply.type('application/octet-stream').header('content-length', bytes).send(Readable.from(chunks))
    },
  )
}
