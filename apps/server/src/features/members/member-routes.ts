import {
  ManyhandsError,
  memberListBody,
  memberSchema,
  newOwnerBody,
  noBody,
  pageQuery,
  profileBody,
  searchQuery,
  sessionListBody,
} from '@manyhands/protocol'
import { z } from 'zod'
import { noSuchMember } from '../../access/members.ts'
import { reinstateMember } from '../../access/membership.ts'
import type { Shares } from '../../access/shares.ts'
import type { Plugin } from '../../http/plugin.ts'

const params = z.object({ member: z.string() })

export const memberRoutes: Plugin<'db' | 'members' | 'sessions', { shares: Shares }> = async (
  app,
  { db, members, sessions, shares },
) => {
  app.patch(
    '/me',
    {
      config: { needs: 'self', changesAccess: true },
      schema: { summary: 'Change my name or colour', body: profileBody, response: { 200: memberSchema } },
    },
    ({ bearer, body }) => members.setProfile(bearer.id, body),
  )

  app.get(
    '/me/sessions',
    {
      config: { needs: 'self', isList: true },
      schema: { summary: 'My sessions, newest first', querystring: pageQuery, response: { 200: sessionListBody } },
    },
    ({ bearer, query }) => sessions.list(bearer.id, query),
  )

  app.delete(
    '/me/sessions/:session',
    {
      config: { needs: 'self', changesAccess: true },
      schema: { summary: 'End one of my sessions', params: z.object({ session: z.string() }) },
    },
    async ({ bearer, params: { session } }, reply) => {
      if (await sessions.end(bearer.id, session)) return reply.code(204).send()
      throw new ManyhandsError('not-found', 'You have no such session.')
    },
  )

  app.get(
    '/members',
    {
      config: { needs: 'member', isList: true },
      schema: { summary: 'The members, by name', querystring: searchQuery, response: { 200: memberListBody } },
    },
    ({ query }) => members.search(query),
  )

  app.delete(
    '/members/:member/sessions',
    { config: { needs: 'admin', changesAccess: true }, schema: { summary: 'End all of a member’s sessions', params } },
    async ({ params: { member } }, reply) => {
      if (!(await members.findCurrent(member))) throw noSuchMember()
      await sessions.end(member)
      return reply.code(204).send()
    },
  )

  app.post(
    '/members/:member/reinstate',
    {
      config: { needs: 'admin', room: 'disk' },
      schema: { summary: 'Let a removed member back in', params, response: { 204: noBody } },
    },
    async ({ params: { member } }, reply) => {
      await reinstateMember(db, member)
      return reply.code(204).send()
    },
  )

  app.post(
    '/members/:member/hand-on',
    {
      config: { needs: 'admin', room: 'disk', changesAccess: true },
      schema: {
        summary: 'Give all of a removed member’s scenes to another',
        params,
        body: newOwnerBody,
        response: { 204: noBody },
      },
    },
    async ({ params: { member }, body }, reply) => {
      await shares.handOnAll(member, body.member)
      return reply.code(204).send()
    },
  )
}
