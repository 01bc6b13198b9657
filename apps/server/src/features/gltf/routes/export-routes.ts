import {
  atQuery,
  type EntityId,
  EXPORT_FORMATS,
  type ExportFormat,
  exportRequestBody,
  idSchema,
  LIMITS,
  type PlainScene,
} from '@manyhands/protocol'
import { plainScene } from '@manyhands/scene'
import { create as attachment } from 'content-disposition'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Plugin } from '../../../http/plugin.ts'
import type { Converter } from '../conversion/converter.ts'
import { exportInput, exportTag, withPlacedModels } from '../conversion/export-scene.ts'
import type { ExportOptions } from '../export/export-file.ts'
import { fileStem } from '../models/file-names.ts'
import { whenCancelled } from './uploads.ts'

const FORMATS: Record<ExportFormat, { type: string; summary: string }> = {
  glb: { type: 'model/gltf-binary', summary: 'The scene now, as binary glTF' },
  gltf: { type: 'model/gltf+json', summary: 'The scene now, as glTF with everything embedded' },
  json: { type: 'application/json', summary: 'The scene now, as text for version control' },
  zip: { type: 'application/zip', summary: 'The scene now, as text with its models beside it' },
}

const exportQuery = z.strictObject({
  ...atQuery.shape,
  select: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(z.array(idSchema))
    .optional()
    .describe('Only these entities, comma-separated, with all that is in them'),
  hidden: z.stringbool().default(false).describe('Whether a .glb or .gltf takes hidden entities'),
  animations: z.stringbool().default(true).describe('Whether a .glb or .gltf takes animations'),
  partial: z.stringbool().default(false).describe('Whether to go on without a model whose stored file is lost'),
})

export const exportRoutes: Plugin<'assets' | 'history', { converter: Converter }> = async (
  app,
  { assets, history, converter },
) => {
  const config = { needs: 'viewer' } as const

  /** The scene at this moment, ready to be written. */
  async function prepare({ scene: { id, name } }: FastifyRequest, { at, ...options }: ExportOptions & { at?: string }) {
    const scene = withPlacedModels(await history.read(id, at, (seen) => plainScene(seen, name)))
    return {
      fileName: `${fileStem(titleOf(scene, options.select), 'scene')}.${options.format}`,
      tag: () => exportTag(scene, options),
      input: () => exportInput(scene, options, (hash) => assets.readWhole(id, hash)),
    }
  }

  for (const format of EXPORT_FORMATS) {
    const { type, summary } = FORMATS[format]
    app.get(
      `/scenes/:scene/export.${format}`,
      { config, schema: { summary, querystring: exportQuery, produces: [type] } },
      async (request, reply) => {
        const { fileName, tag, input } = await prepare(request, { format, ...request.query })
        const caching = { etag: tag(), 'cache-control': 'private, no-cache', vary: 'authorization' }
        if (isAmong(caching.etag, request.headers['if-none-match'])) return reply.code(304).headers(caching).send()
        const { bytes, notes, lacksModels } = await converter.run('export', input, whenCancelled(reply))
        // With the tag, a build would keep this file after the models were back.
        const kept = lacksModels ? { 'cache-control': 'no-store' } : caching
        const headers = { ...kept, 'content-disposition': attachment(fileName), 'manyhands-notes': notes.length }
        return reply.type(type).headers(headers).send(bytes)
      },
    )
  }

  app.post(
    '/scenes/:scene/exports',
    {
      config,
      bodyLimit: LIMITS.entities * 70,
      schema: {
        summary: 'An export with its report: a form with `report`, as `{ fileName, notes, importable }`, and `file`',
        body: exportRequestBody,
        produces: ['multipart/form-data'],
      },
    },
    async (request, reply) => {
      const { fileName, input } = await prepare(request, request.body)
      const job = async () => ({ ...(await input()), fileName, type: FORMATS[request.body.format].type })
      const form = await converter.run('exportWithReport', job, whenCancelled(reply))
      return reply.type(form.type).send(form.bytes)
    },
  )
}

/** A selection has a name of its own, so that it is not saved over the level. */
function titleOf({ name, entities }: PlainScene, select: readonly EntityId[] | undefined): string {
  if (!select) return name
  const only = select.length === 1 ? entities.find(({ id }) => id === select[0])?.name : undefined
  return only && only !== name ? only : `${name} selection`
}

/** A proxy that compresses an answer marks its tag as weak. */
const isAmong = (etag: string, header = '') =>
  header.split(',').some((offered) => ['*', etag].includes(offered.trim().replace(/^W\//, '')))
