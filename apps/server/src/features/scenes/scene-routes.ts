import { Readable } from 'node:stream'
import {
  atQuery,
  createdBody,
  newSceneBody,
  noBody,
  renameSceneBody,
  sceneBody,
  sceneListBody,
  sceneListQuery,
  TITLE_KEY,
} from '@manyhands/protocol'
import { openedBy, readRoles } from '../../access/roles.ts'
import type { Plugin } from '../../http/plugin.ts'
import { turnOf } from '../../http/turns.ts'
import { createDocument } from '../../rooms/documents/epochs.ts'
import type { ScenesJobs } from './jobs.ts'

export const sceneRoutes: Plugin<
  'db' | 'catalog' | 'members' | 'rooms' | 'history' | 'downloads',
  { jobs: ScenesJobs }
> = async (app, { db, catalog, members, rooms, history, downloads, jobs }) => {
  // A revert or a restore can rename the scene too.
  rooms.onOpen((room) =>
    room.onEdit(({ aftermath }) => {
      const [name] = aftermath('titles')
      if (!name) return
      room.rename(name)
      catalog.rename(room.id, name).catch((err) => app.log.warn({ err, scene: room.id }, 'Cannot rename a scene'))
    }),
  )

  app.get(
    '/scenes',
    {
      config: { needs: 'token', isList: true },
      schema: {
        summary: 'The scenes that the token opens, oldest first',
        querystring: sceneListQuery,
        response: { 200: sceneListBody },
      },
    },
    async ({ bearer, query: { id, ...query } }) => {
      const { scenes, next } = await catalog.page({ ...(id && { id }), ...openedBy(bearer) }, query)
      const rows = scenes.map((scene) => ({ ...scene, owner_id: scene.ownerId, parent_id: scene.parent ?? null }))
      const roleOf = await readRoles(db, rows, [bearer])
      const owners = bearer.kind === 'link' ? undefined : await members.findAll(scenes.map(({ ownerId }) => ownerId))
      const seesHistory = bearer.kind !== 'link' || bearer.history
      const listed = rows.flatMap((scene) => {
        const role = roleOf(scene, bearer)
        // Its share has ended between the two queries.
        if (!role) return []
        return {
          ...scene,
          role,
          owner: owners && (owners.get(scene.ownerId) ?? null),
          archived: scene.archived || undefined,
          hasThumbnail: seesHistory ? scene.hasThumbnail : scene.isThumbnailCurrent,
        }
      })
      return { scenes: listed, next }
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
    async ({ scene, query }, reply) => {
      const after = await history.editAt(scene.id, query.at)
      return downloads.send(reply.type('application/json; charset=utf-8'), (file) =>
        jobs.read(turnOf(reply), after, (run, copy) => run('entities', { copy, name: scene.name, file })),
      ) as never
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
      const after = await history.editAt(scene.id, query.at)
      if (after !== undefined) {
        return downloads.send(reply.type('application/octet-stream'), (file) =>
          jobs.read(turnOf(reply), after, (run, copy) => run('snapshot', { copy, file })),
        )
      }
      const chunks = scene.history
        ? (await history.stored(scene.id)).chunks
        : await rooms.with(scene.id, (room) => room.present())
      const bytes = chunks.reduce((sum, { length }) => sum + length, 0)
      return reply.type('application/octet-stream').header('content-length', bytes).send(Readable.from(chunks))
    },
  )
}
