import { Readable } from 'node:stream'
import {
  atQuery,
  EXPORT_FORMATS,
  type ExportFormat,
  exportRequestBody,
  idSchema,
  LIMITS,
  randomId,
} from '@manyhands/protocol'
import { plainScene } from '@manyhands/scene'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Plugin } from '../../../http/plugin.ts'
import type { Converter } from '../conversion/converter.ts'
import { exportScene, exportTag } from '../conversion/export-scene.ts'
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
})

export const exportRoutes: Plugin<'assets' | 'history', { converter: Converter }> = async (
  app,
  { assets, history, converter },
) => {
  const config = { needs: 'viewer' } as const

  /** The scene at this moment, ready to be written. */
  async function prepare(
    { scene: { id, name } }: FastifyRequest,
    reply: FastifyReply,
    { at, ...options }: ExportOptions & { at?: string },
  ) {
    const scene = await history.read(id, at, (seen) => plainScene(seen, name))
    scene.assets = await assets.readable(id, scene.assets)
    const readAsset = (hash: string) => assets.readWhole(id, hash)
    return {
      fileName: `${fileStem(name, 'scene')}.${options.format}`,
      tag: () => exportTag(scene, options),
      write: () => exportScene(scene, options, { readAsset, converter, signal: whenCancelled(reply) }),
    }
  }

  for (const format of EXPORT_FORMATS) {
    const { type, summary } = FORMATS[format]
    app.get(
      `/scenes/:scene/export.${format}`,
      { config, schema: { summary, querystring: exportQuery, produces: [type] } },
      async (request, reply) => {
        const { fileName, tag, write } = await prepare(request, reply, { format, ...request.query })
        const caching = { etag: tag(), 'cache-control': 'private, no-cache', vary: 'authorization' }
        if (isAmong(caching.etag, request.headers['if-none-match'])) return reply.code(304).headers(caching).send()
        const { bytes, notes, lacksModels } = await write()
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
        summary: 'An export with its report: a form with `report`, as `{ fileName, notes }`, and `file`',
        body: exportRequestBody,
        produces: ['multipart/form-data'],
      },
    },
    async (request, reply) => {
      const { fileName, write } = await prepare(request, reply, request.body)
      const { bytes, notes } = await write()
      return sendForm(reply, { fileName, notes }, FORMATS[request.body.format].type, bytes)
    },
  )
}

/** A proxy that compresses an answer marks its tag as weak. */
const isAmong = (etag: string, header = '') =>
  header.split(',').some((offered) => ['*', etag].includes(offered.trim().replace(/^W\//, '')))

function attachment(fileName: string) {
  const escaped = encodeURIComponent(fileName).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
  return `attachment; filename="${fileName.replace(/[^\w .()-]/gu, '_')}"; filename*=UTF-8''${escaped}`
}

/** By hand, because `FormData` would copy the file on the rooms' thread. */
function sendForm(reply: FastifyReply, report: object, type: string, file: Uint8Array) {
  const boundary = randomId() + randomId()
  const part = (disposition: string) => `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\n`
  const head = `${part('name="report"')}\r\n${JSON.stringify(report)}\r\n${part('name="file"; filename="export"')}`
  const pieces = [Buffer.from(`${head}Content-Type: ${type}\r\n\r\n`), file, Buffer.from(`\r\n--${boundary}--\r\n`)]
  return reply
    .type(`multipart/form-data; boundary=${boundary}`)
    .header(
      'content-length',
      pieces.reduce((sum, { length }) => sum + length, 0),
    )
    .send(Readable.from(pieces))
}
