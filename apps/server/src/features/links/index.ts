import {
  accessBody,
  invitationListBody,
  issuedBody,
  linkListBody,
  ManyhandsError,
  newInvitationBody,
  newLinkBody,
  signedInBody,
  signInBody,
} from '@manyhands/protocol'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Grants } from '../../access/grants.ts'
import { signIn } from '../../access/sign-in.ts'
import type { Plugin } from '../../http/plugin.ts'
import { homeOf } from '../../http/public-url.ts'

const params = z.object({ grant: z.string() })

const linkRoutes: Plugin<'db' | 'grants' | 'publicUrl'> = async (app, { db, grants, publicUrl }) => {
  /** The token rides in the fragment, which browsers put in no request and no Referer. */
  const withUrl = (request: FastifyRequest, path: string, issued: Awaited<ReturnType<Grants['issue']>>) => ({
    ...issued,
    url: `${homeOf(request, publicUrl)}${path}#token=${issued.token}`,
  })
  const [owner, admin] = [{ needs: 'owner' }, { needs: 'admin' }] as const
  // Every field has a default, so the body may be left out.
  app.addHook('preValidation', async (request) => {
    request.body ??= {}
  })

  app.get(
    '/access',
    { config: { needs: 'token' }, schema: { summary: 'What the token is', response: { 200: accessBody } } },
    ({ bearer }) => ({
      ...bearer,
      expiresAt: bearer.expiresAtMs === null ? null : new Date(bearer.expiresAtMs).toISOString(),
    }),
  )

  app.post(
    '/sign-in',
    {
      config: { needs: 'nothing', room: 'nowhere' },
      schema: {
        summary: 'Exchange the code that `serve` printed for the admin token, once',
        body: signInBody,
        response: { 200: signedInBody },
      },
    },
    async ({ body }) => ({ token: await signIn(db, body.code) }),
  )

  app.post(
    '/scenes/:scene/links',
    { config: { ...owner, room: 'disk' }, schema: { body: newLinkBody, response: { 201: issuedBody } } },
    async (request, reply) => {
      const { scene, body, bearer } = request
      const issued = await grants.issue(scene.id, body.role, {
        ...body,
        issuer: bearer.kind === 'admin' ? undefined : bearer.id,
      })
      return reply.code(201).send(withUrl(request, `s/${scene.id}`, issued))
    },
  )

  app.get(
    '/scenes/:scene/links',
    { config: owner, schema: { response: { 200: linkListBody } } },
    async ({ scene }) => ({
      links: await grants.list(scene.id),
    }),
  )

  app.delete('/scenes/:scene/links/:grant', { config: owner, schema: { params } }, async (request, reply) => {
    if (await grants.revoke(request.scene.id, request.params.grant)) return reply.code(204).send()
    throw new ManyhandsError('not-found', 'This scene has no such link.')
  })

  app.post(
    '/invitations',
    { config: { ...admin, room: 'disk' }, schema: { body: newInvitationBody, response: { 201: issuedBody } } },
    async (request, reply) => reply.code(201).send(withUrl(request, '', await grants.issue(null, null, request.body))),
  )

  app.get('/invitations', { config: admin, schema: { response: { 200: invitationListBody } } }, async () => ({
    invitations: await grants.list(null),
  }))

  app.delete('/invitations/:grant', { config: admin, schema: { params } }, async (request, reply) => {
    if (await grants.revoke(null, request.params.grant)) return reply.code(204).send()
    throw new ManyhandsError('not-found', 'There is no such invitation.')
  })
}

export default linkRoutes
