import { createWriteStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { LIMITS, ManyhandsError, megabytes, nameSchema } from '@manyhands/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { newSpoolFile } from '../../../http/spool.ts'
import type { SpooledBody } from '../conversion/jobs.ts'

/** Room for a form's boundaries and file names. */
const FORM_OVERHEAD_BYTES = LIMITS.uploadFiles * 512

const SPOOL_CAPS = { totalBytes: 8 * LIMITS.modelBytes, idleMs: 60_000 }
/** Of all the uploads that this process has on disk. */
let spooledBytes = 0

export const UPLOAD_TYPES = ['application/octet-stream', 'multipart/form-data']
export const uploadQuery = z.object({
  name: nameSchema.min(1).default('Model').describe('The name of the file, when the body is one file'),
})

/** Leaves bodies unread, whatever type the sender takes them for. */
export function acceptUploads(app: FastifyInstance) {
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', (_request, _body, done) => done(null))
}

/** Keeps the body on disk while `use` runs, so that uploads which are slow or waiting cost no memory. */
export async function withUpload<T>(
  { raw, headers, query }: FastifyRequest<{ Querystring: z.infer<typeof uploadQuery> }>,
  use: (body: SpooledBody) => Promise<T>,
  { totalBytes, idleMs } = SPOOL_CAPS,
): Promise<T> {
  const contentType = headers['content-type'] ?? ''
  const maxBytes = LIMITS.modelBytes + (/^multipart\//i.test(contentType) ? FORM_OVERHEAD_BYTES : 0)
  if (Number(headers['content-length']) > maxBytes) throw tooLarge()

  let bytes = 0
  const idle = setTimeout(() => raw.destroy(new ManyhandsError('bad-request', 'The upload stalled.')), idleMs)
  async function* limited() {
    // Destroying the request would close the socket before the refusal is sent.
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
      idle.refresh()
      if (bytes + chunk.length > maxBytes) throw tooLarge()
      if (spooledBytes + chunk.length > totalBytes) throw spoolFull()
      if (spool.destroyed) return
      bytes += chunk.length
      spooledBytes += chunk.length
      yield chunk
    }
  }

  const file = newSpoolFile()
  const spool = createWriteStream(file, { flags: 'wx', mode: 0o600 })
  const closed = new Promise<void>((resolve) => spool.once('close', resolve))
  try {
    await pipeline(limited, spool)
      .finally(() => clearTimeout(idle))
      .catch((error) => {
        throw error.code === 'ECONNRESET' ? new ManyhandsError('bad-request', 'The upload was cut off.') : error
      })
    return await use({ file, contentType, name: query.name })
  } finally {
    // A stream that fails early may not have made its file yet.
    await closed
    spooledBytes -= bytes
    await rm(file, { force: true })
  }
}

const spoolFull = () => new ManyhandsError('too-fast', 'Too many uploads are under way. Try again in a moment.')
const tooLarge = () => new ManyhandsError('too-large', `An upload may have ${megabytes(LIMITS.modelBytes)}.`)
