import { hashSchema, ManyhandsError, modelBody, nameSchema } from '@manyhands/protocol'
import { z } from 'zod'
import type { Plugin } from '../../../http/plugin.ts'
import type { Converter } from '../conversion/converter.ts'
import { sendJsonText } from './json-text.ts'
import { whenCancelled } from './uploads.ts'

const params = z.object({ hash: hashSchema })
const noSuchModel = () => new ManyhandsError('not-found', 'This scene has no such model.')

export const assetRoutes: Plugin<'assets', { converter: Converter }> = async (app, { assets, converter }) => {
  app.get(
    '/scenes/:scene/assets/:hash',
    { config: { needs: 'viewer' }, schema: { summary: 'A stored model', params, produces: ['model/gltf-binary'] } },
    async ({ scene, params }, reply) => {
      const asset = await assets.read(scene.id, params.hash)
      if (!asset) throw noSuchModel()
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
    async ({ scene, params: { hash }, query: { name } }, reply) => {
      const job = async () => {
        const bytes = await assets.readWhole(scene.id, hash)
        if (!bytes) throw noSuchModel()
        return { bytes, name, hash }
      }
      return sendJsonText(reply, 200, (await converter.run('describe', job, whenCancelled(reply))).json)
    },
  )
}
