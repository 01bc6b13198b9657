import {
  ALL_MEMBERS,
  ManyhandsError,
  newOwnerBody,
  noBody,
  pageQuery,
  shareBody,
  shareListBody,
} from '@manyhands/protocol'
import { z } from 'zod'
import type { Shares } from '../../access/shares.ts'
import type { Plugin } from '../../http/plugin.ts'

const params = z.object({ member: z.string().describe(`A member’s id, or “${ALL_MEMBERS}”`) })
const description = 'Not by a link.'

export const shareRoutes: Plugin<'catalog' | 'members', { shares: Shares }> = async (
  app,
  { catalog, members, shares },
) => {
  const owner = { needs: 'owner', isNotForLinks: true } as const
  const change = { ...owner, changesAccess: true } as const

  app.get(
    '/scenes/:scene/shares',
    {
      config: { ...owner, isList: true },
      schema: {
        summary: 'Who owns a scene, and who it is shared with',
        description,
        querystring: pageQuery,
        response: { 200: shareListBody },
      },
    },
    async ({ scene, query }) => {
      const ownerId = (await catalog.find(scene.id))?.owner_id ?? null
      const { all, rows, next } = await shares.list(scene.id, query)
      const known = await members.findAll([ownerId, ...rows.map(({ member_id }) => member_id)])
      // A scene that was restored alone may be shared with members of another server.
      const listed = rows.flatMap(({ member_id, role }) => {
        const member = known.get(member_id)
        return member ? { member, role } : []
      })
      return { owner: known.get(ownerId) ?? null, all, shares: listed, next }
    },
  )

  app.put(
    '/scenes/:scene/shares/:member',
    {
      config: { ...change, room: 'disk' },
      schema: {
        summary: 'Share a scene, or change a role',
        description,
        params,
        body: shareBody,
        response: { 204: noBody },
      },
    },
    async ({ scene, params: { member }, body }, reply) => {
      await shares.set(scene.id, member, body.role)
      return reply.code(204).send()
    },
  )

  app.delete(
    '/scenes/:scene/shares/:member',
    { config: change, schema: { summary: 'End a share', description, params } },
    async ({ scene, params: { member } }, reply) => {
      if (await shares.end(scene.id, member)) return reply.code(204).send()
      throw new ManyhandsError('not-found', 'This scene has no such share.')
    },
  )

  app.put(
    '/scenes/:scene/owner',
    {
      config: { ...change, room: 'disk' },
      schema: {
        summary: 'Hand a scene on, with its branches. The former owner stays as an editor',
        description: 'Only for the member whose scene it is, and the admin.',
        body: newOwnerBody,
        response: { 204: noBody },
      },
    },
    async ({ scene, bearer, body }, reply) => {
      await shares.changeOwner(scene.id, body.member, bearer)
      return reply.code(204).send()
    },
  )
}
