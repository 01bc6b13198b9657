import { issuedBody, linkListBody, longPageQuery, ManyhandsError, newLinkBody } from '@manyhands/protocol'
import { z } from 'zod'
import type { Plugin } from '../../http/plugin.ts'
import { homeOf, withUrl } from '../../http/public-url.ts'

const linkRoutes: Plugin<'grants' | 'publicUrl'> = async (app, { grants, publicUrl }) => {
  app.post(
    '/scenes/:scene/links',
    {
      config: { needs: 'owner', room: 'disk' },
      schema: { body: newLinkBody, response: { 201: issuedBody } },
      // Every field has a default, so the body may be left out.
      preValidation: async (request) => {
        request.body ??= {} as never
      },
    },
    async (request, reply) => {
      const { scene, body, bearer } = request
      const issued = await grants.issue(scene.id, body.role, { ...body, issuer: bearer })
      return reply.code(201).send(withUrl(`${homeOf(request, publicUrl)}s/${scene.id}`, issued))
    },
  )

  app.get(
    '/scenes/:scene/links',
    {
      config: { needs: 'owner', isList: true },
      schema: { querystring: longPageQuery, response: { 200: linkListBody } },
    },
    async ({ scene, query }) => {
      const { grants: links, next } = await grants.list(scene.id, query)
      return { links, next }
    },
  )

  app.delete(
    '/scenes/:scene/links/:grant',
    { config: { needs: 'owner', changesAccess: true }, schema: { params: z.object({ grant: z.string() }) } },
    async (request, reply) => {
      if (await grants.revoke(request.scene.id, request.params.grant)) return reply.code(204).send()
      throw new ManyhandsError('not-found', 'This scene has no such link.')
    },
  )
}

export default linkRoutes
