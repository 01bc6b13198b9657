import { hashSchema, modelBody, nameSchema } from '@manyhands/protocol'
import { z } from 'zod'
import type { Plugin } from '../../../http/plugin.ts'
import { turnOf } from '../../../http/turns.ts'
import { describeStored, noSuchModel } from '../conversion/describe-stored.ts'
import type { Converter } from '../conversion/jobs.ts'
import { sendJsonText } from './json-text.ts'

const params = z.object({ hash: hashSchema })

export const assetRoutes: Plugin<'assets' | 'rooms', { converter: Converter }> = async (
  app,
  { assets, rooms, converter },
) => {
  // The scene keeps the files of deleted and replaced models, for its history.
  app.addHook<{ Params: { hash: string } }>('preHandler', async ({ scene, params }) => {
    if (!scene.history && !(await rooms.with(scene.id, (room) => room.draws(params.hash)))) throw noSuchModel()
  })

  app.get(
    '/scenes/:scene/assets/:hash',
    { config: { needs: 'viewer' }, schema: { summary: 'A stored model', params, produces: ['model/gltf-binary'] } },
    async ({ scene, params }, reply) => {
      const asset = await assets.read(scene.id, params.hash)
      if (!asset) throw noSuchModel()
      return reply
        .type('model/gltf-binary')
        .headers({
          ...(asset.size !== undefined && { 'content-length': asset.size }),
          'cache-control': 'private, max-age=31536000, immutable',
          vary: 'authorization',
        })
        .send(asset.stream)
    },
  )

  app.get(
    '/scenes/:scene/assets/:hash/model',
    {
      config: { needs: 'viewer' },
      schema: {
        summary: 'What placing a stored model would add',
        params,
        querystring: z.object({ name: nameSchema.default('Model').describe('The name to give it') }),
        response: { 200: modelBody },
      },
    },
    async ({ params: { hash }, query: { name } }, reply) => {
      const json = await describeStored({ assets, converter }, turnOf(reply), { hash, name })
      return sendJsonText(reply, 200, json)
    },
  )
}
