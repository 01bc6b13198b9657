import { LIMITS, ManyhandsError, noBody } from '@manyhands/protocol'
import { imageDimensionsFromData } from 'image-dimensions'
import type { Plugin } from '../../http/plugin.ts'
import { ThumbnailStore } from './thumbnail-store.ts'

const { thumbnailBytes, thumbnailPixels } = LIMITS
const TYPES = ['image/png', 'image/jpeg', 'image/webp']

const thumbnailRoutes: Plugin<'db' | 'catalog'> = async (app, { db, catalog }) => {
  const thumbnails = new ThumbnailStore(db)
  // The bytes decide what the picture is, not the type that the sender gives.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body))

  app.put(
    '/scenes/:scene/thumbnail',
    {
      config: { needs: 'editor' },
      schema: { summary: 'Set a scene’s thumbnail: a PNG, JPEG or WebP', consumes: TYPES, response: { 204: noBody } },
    },
    async ({ scene, body }, reply) => {
      const file = Buffer.isBuffer(body) ? body : Buffer.alloc(0)
      const image = imageDimensionsFromData(file)
      const type = `image/${image?.type}`
      if (!image || !TYPES.includes(type))
        throw new ManyhandsError('bad-request', 'A thumbnail must be a PNG, JPEG or WebP file.')
      if (file.length > thumbnailBytes || Math.max(image.width, image.height) > thumbnailPixels) {
        const most = `${thumbnailBytes / 1024} KB, and ${thumbnailPixels} pixels a side`
        throw new ManyhandsError('too-large', `Too large: a thumbnail may have ${most}.`)
      }
      await thumbnails.put(scene.id, type, file)
      return reply.code(204).send()
    },
  )

  app.get(
    '/scenes/:scene/thumbnail',
    { config: { needs: 'viewer' }, schema: { summary: 'A scene’s thumbnail', produces: TYPES } },
    async ({ scene }, reply) => {
      const maySee = scene.history || (await catalog.list({ id: scene.id }))[0]?.isThumbnailCurrent
      const thumbnail = maySee && (await thumbnails.find(scene.id))
      if (!thumbnail) throw new ManyhandsError('not-found', 'This scene has no thumbnail yet.')
      return reply.type(thumbnail.type).send(thumbnail.bytes)
    },
  )
}

export default thumbnailRoutes
