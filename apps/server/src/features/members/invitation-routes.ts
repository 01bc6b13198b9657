import { invitationListBody, issuedBody, longPageQuery, newInvitationBody, renewalBody } from '@manyhands/protocol'
import { z } from 'zod'
import { invite, removeMember, renewInvitation } from '../../access/membership.ts'
import type { Plugin } from '../../http/plugin.ts'
import { homeOf, withUrl } from '../../http/public-url.ts'

/** An invitation has the id of its member. */
const params = z.object({ member: z.string() })

export const invitationRoutes: Plugin<'db' | 'grants' | 'publicUrl'> = async (app, { db, grants, publicUrl }) => {
  // Every field has a default, so the body may be left out.
  app.addHook('preValidation', async (request) => {
    request.body ??= {}
  })

  app.post(
    '/invitations',
    {
      config: { needs: 'admin', room: 'disk' },
      schema: { summary: 'Make a member', body: newInvitationBody, response: { 201: issuedBody } },
    },
    async (request, reply) => reply.code(201).send(withUrl(homeOf(request, publicUrl), await invite(db, request.body))),
  )

  app.get(
    '/invitations',
    {
      config: { needs: 'admin', isList: true },
      schema: { querystring: longPageQuery, response: { 200: invitationListBody } },
    },
    async ({ query }) => {
      const { grants: invitations, next } = await grants.list(null, query)
      return { invitations, next }
    },
  )

  app.post(
    '/invitations/:member/renew',
    {
      config: { needs: 'admin', room: 'disk', changesAccess: true },
      schema: {
        summary: 'A new token for the same member. The former one ends',
        params,
        body: renewalBody,
        response: { 201: issuedBody },
      },
    },
    async (request, reply) => {
      const issued = await renewInvitation(db, request.params.member, request.body.expiresAt)
      return reply.code(201).send(withUrl(homeOf(request, publicUrl), issued))
    },
  )

  for (const url of ['/invitations/:member', '/members/:member']) {
    app.delete(
      url,
      {
        config: { needs: 'admin', changesAccess: true },
        schema: { summary: 'Remove a member. Their sessions, shares and links end, and their scenes stay', params },
      },
      async ({ params: { member } }, reply) => {
        await db.transaction().execute((tx) => removeMember(tx, member))
        return reply.code(204).send()
      },
    )
  }
}
