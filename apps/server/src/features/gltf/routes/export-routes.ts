import { createHash } from 'node:crypto'
import {
  atQuery,
  EXPORT_FORMATS,
  type ExportFormat,
  exportRequestBody,
  idSchema,
  LIMITS,
  presetSchema,
} from '@manyhands/protocol'
import { create as attachment } from 'content-disposition'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import manifest from '../../../../../../package.json' with { type: 'json' }
import type { Plugin } from '../../../http/plugin.ts'
import { turnOf } from '../../../http/turns.ts'
import { MEDIA_TYPES } from '../conversion/export-scene.ts'
import type { Converter } from '../conversion/jobs.ts'
import type { ExportOptions } from '../export/export-file.ts'
import { isAmong } from './etags.ts'

const SUMMARIES: Record<ExportFormat, string> = {
  glb: 'The scene now, as binary glTF',
  gltf: 'The scene now, as glTF with everything embedded',
  json: 'The scene now, as text for version control',
  zip: 'The scene now, as text with its models beside it',
}

const exportQuery = z.strictObject({
  ...atQuery.shape,
  preset: presetSchema,
  select: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(z.array(idSchema))
    .optional()
    .describe('Only these entities, comma-separated, with all that is in them'),
  hidden: z.stringbool().default(false).describe('Whether a .glb or .gltf takes hidden entities'),
  animations: z.stringbool().default(true).describe('Whether a .glb or .gltf takes animations'),
  unplaced: z
    .stringbool()
    .default(false)
    .describe('Whether a .json or .zip takes the models that are kept, but not placed'),
  partial: z.stringbool().default(false).describe('Whether to go on without a model whose stored file is lost'),
})

export const exportRoutes: Plugin<'assets' | 'catalog' | 'history' | 'downloads', { converter: Converter }> = async (
  app,
  { assets, catalog, history, downloads, converter },
) => {
  const config = { needs: 'viewer' } as const

  /** Changes whenever the export's bytes would, as long as no model's file is lost. It does not read the scene. */
  async function tagOf({ id, name }: { id: string; name: string }, after: number | undefined, options: ExportOptions) {
    const version = (await history.versionOf(id, after)) ?? [after, (await catalog.list({ id }))[0]?.changedAt]
    return `"${createHash('sha256')
      .update(JSON.stringify([manifest.version, options, id, name, version]))
      .digest('base64url')}"`
  }

  function write(
    reply: FastifyReply,
    after: number | undefined,
    input: { options: ExportOptions; withReport: boolean; file: string },
  ) {
    const { id, name } = reply.request.scene
    return converter(turnOf(reply), async (run) =>
      run('export', { ...input, name, copy: await history.copy(id, after) }, (hash) => assets.readWhole(id, hash)),
    )
  }

  for (const format of EXPORT_FORMATS) {
    app.get(
      `/scenes/:scene/export.${format}`,
      { config, schema: { summary: SUMMARIES[format], querystring: exportQuery, produces: [MEDIA_TYPES[format]] } },
      async ({ scene, query: { at, ...query }, headers }, reply) => {
        const [options, after] = [{ format, ...query, trims: !scene.history }, await history.editAt(scene.id, at)]
        const caching = {
          etag: await tagOf(scene, after, options),
          'cache-control': 'private, no-cache',
          vary: 'authorization',
        }
        if (isAmong(caching.etag, headers['if-none-match'])) return reply.code(304).headers(caching).send()
        return downloads.send(reply, async (file) => {
          const made = await write(reply, after, { options, withReport: false, file })
          // With the tag, a build would keep this file after the models were back.
          const kept = made.lacksModels ? { 'cache-control': 'no-store' } : caching
          const about = { 'content-disposition': attachment(made.fileName), 'manyhands-notes': made.noteCount }
          return { ...made, headers: { ...kept, ...about } }
        })
      },
    )
  }

  app.post(
    '/scenes/:scene/exports',
    {
      config: { ...config, room: 'nowhere' },
      bodyLimit: LIMITS.entities * 70,
      schema: {
        summary: 'An export with its report: a form with `report`, as `{ fileName, notes, importable }`, and `file`',
        body: exportRequestBody,
        produces: ['multipart/form-data'],
      },
    },
    async ({ scene, body: { at, ...options } }, reply) => {
      const after = await history.editAt(scene.id, at)
      return downloads.send(reply, (file) =>
        write(reply, after, { options: { ...options, trims: !scene.history }, withReport: true, file }),
      )
    },
  )
}
