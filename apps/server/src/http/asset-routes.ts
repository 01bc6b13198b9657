import { hashSchema, LIMITS, ManyhandsError, modelBody, nameSchema } from '@manyhands/protocol'
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod'
import { z } from 'zod'
import { readModel } from '../models/read-model.ts'
import type { Services } from './services.ts'

export const assetRoutes: FastifyPluginAsyncZod<Services> = async (app, { assets }) => {
  // The body is the file, whatever type the sender takes it for.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body))

  app.post(
    '/scenes/:scene/assets',
    {
      config: { needs: 'editor' },
      bodyLimit: LIMITS.modelBytes,
      schema: { querystring: z.object({ name: nameSchema.min(1).default('Model') }), response: { 201: modelBody } },
    },
    async ({ scene, query, body }, reply) => {
      const file = Buffer.isBuffer(body) ? body : Buffer.alloc(0)
      const model = readModel(query.name, file)
      return reply.code(201).send({ ...model, hash: await assets.put(scene.id, file) })
    },
  )

  app.get(
    '/scenes/:scene/assets/:hash',
    { config: { needs: 'viewer' }, schema: { params: z.object({ hash: hashSchema }) } },
    async ({ scene, params }, reply) => {
      const asset = await assets.read(scene.id, params.hash)
      if (!asset) throw new ManyhandsError('not-found', 'This scene has no such model.')
      return reply
        .type('model/gltf-binary')
        .headers({
          'content-length': asset.size,
          'cache-control': 'private, max-age=31536000, immutable',
          vary: 'authorization',
        })
        .send(asset.stream)
    },
  )
}
