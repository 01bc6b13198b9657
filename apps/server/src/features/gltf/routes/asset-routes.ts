import { createHash } from 'node:crypto'
import { crc32 } from 'node:zlib'
import { hashSchema, modelBody, nameSchema, TRIMMED_HEADER } from '@manyhands/protocol'
import { findingShownNodes, type Sliced } from '@manyhands/scene'
import { z } from 'zod'
import { inSlices } from '../../../base/slices.ts'
import type { Plugin } from '../../../http/plugin.ts'
import { turnOf } from '../../../http/turns.ts'
import { describeStored, noSuchModel } from '../conversion/describe-stored.ts'
import type { Converter } from '../conversion/jobs.ts'
import { isAmong } from './etags.ts'
import { sendJsonText } from './json-text.ts'

const params = z.object({ hash: hashSchema })

const WHOLE = { 'cache-control': 'private, max-age=31536000, immutable', vary: 'authorization' }
const TRIMMED = { 'cache-control': 'private, no-cache', vary: 'authorization', [TRIMMED_HEADER]: 'true' }

const KEYS_PER_STEP = 1_000

/** The same for the same keys in any order. They are dealt into piles, since sorting them all at once would take long. */
function* tagOf(hash: string, shown: readonly string[]): Sliced<string> {
  const piles = Array.from({ length: Math.ceil(shown.length / KEYS_PER_STEP) }, (): string[] => [])
  for (const [at, key] of shown.entries()) {
    piles[crc32(key) % piles.length]?.push(key)
    if (at % KEYS_PER_STEP === 0) yield
  }
  const digest = createHash('sha256').update(hash)
  for (const pile of piles) {
    digest.update(JSON.stringify(pile.sort()))
    yield
  }
  return `"${digest.digest('base64url')}"`
}

export const assetRoutes: Plugin<'assets' | 'rooms' | 'downloads', { converter: Converter }> = async (
  app,
  { assets, rooms, downloads, converter },
) => {
  /** By hash, the tag of all of a file's nodes, once it has been seen. Most files are then sent without a job. */
  const wholeTags = new Map<string, string>()
  const shownIn = (scene: { id: string; history: boolean }, hash: string) =>
    scene.history ? undefined : rooms.with(scene.id, (room) => room.readInSlices((now) => findingShownNodes(now, hash)))

  // The scene keeps the files of deleted and replaced models, for its history.
  app.addHook<{ Params: { hash: string } }>('preHandler', async ({ scene, params }) => {
    if (!scene.history && !(await rooms.with(scene.id, (room) => room.draws(params.hash)))) throw noSuchModel()
  })

  app.get(
    '/scenes/:scene/assets/:hash',
    { config: { needs: 'viewer' }, schema: { summary: 'A stored model', params, produces: ['model/gltf-binary'] } },
    async ({ scene, params: { hash }, headers }, reply) => {
      const shown = await shownIn(scene, hash)
      const etag = shown && (await inSlices(tagOf(hash, shown)))
      if (shown && etag && wholeTags.get(hash) !== etag) {
        if (isAmong(etag, headers['if-none-match']))
          return reply
            .code(304)
            .headers({ ...TRIMMED, etag })
            .send()
        return downloads.send(reply, async (file) => {
          const made = await converter(turnOf(reply), async (run) => {
            const bytes = await assets.readWhole(scene.id, hash)
            if (!bytes) throw noSuchModel()
            return run('trimFile', { bytes, shown, file })
          })
          if (!made.isTrimmed) wholeTags.set(hash, etag)
          return { ...made, type: 'model/gltf-binary', headers: made.isTrimmed ? { ...TRIMMED, etag } : WHOLE }
        })
      }

      const asset = await assets.read(scene.id, hash)
      if (!asset) throw noSuchModel()
      return reply
        .type('model/gltf-binary')
        .headers({
          ...(asset.size !== undefined && { 'content-length': asset.size }),
          ...WHOLE,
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
      const json = await describeStored(
        { assets, converter },
        turnOf(reply),
        { hash, name },
        await shownIn(scene, hash),
      )
      return sendJsonText(reply, 200, json)
    },
  )
}
