import { createWriteStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { LIMITS, ManyhandsError, nameSchema, randomId } from '@manyhands/protocol'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { SpooledBody } from '../conversion/jobs.ts'
import { megabytes } from '../models/wording.ts'

/** Room for a form's boundaries and file names. */
const FORM_OVERHEAD_BYTES = LIMITS.uploadFiles * 512

export const UPLOAD_TYPES = ['application/octet-stream', 'multipart/form-data']
export const uploadQuery = z.object({
  name: nameSchema.min(1).default('Model').describe('The name of the file, when the body is one file'),
})

/** Leaves bodies unread, whatever type the sender takes them for. */
export function acceptUploads(app: FastifyInstance) {
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', (_request, _body, done) => done(null))
}

/** Aborts when the client goes away before it has its answer. */
export function whenCancelled({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController()
  const abort = () => controller.abort(new ManyhandsError('bad-request', 'The request was cancelled.'))
  if (raw.destroyed) abort()
  else raw.once('close', () => raw.writableFinished || abort())
  return controller.signal
}

/** Keeps the body on disk while `use` runs, so that uploads which are slow or waiting cost no memory. */
export async function withUpload<T>(
  { raw, headers, query }: FastifyRequest<{ Querystring: z.infer<typeof uploadQuery> }>,
  use: (body: SpooledBody) => Promise<T>,
): Promise<T> {
  const contentType = headers['content-type'] ?? ''
  const maxBytes = LIMITS.modelBytes + (/^multipart\//i.test(contentType) ? FORM_OVERHEAD_BYTES : 0)
  if (Number(headers['content-length']) > maxBytes) throw tooLarge()

  async function* limited() {
    let bytes = 0
    // Destroying the request would close the socket before the refusal is sent.
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length
      if (bytes > maxBytes) throw tooLarge()
      yield chunk
    }
  }

  const file = join(tmpdir(), `manyhands-upload-${randomId()}`)
  const spool = createWriteStream(file, { flags: 'wx', mode: 0o600 })
  const closed = new Promise<void>((resolve) => spool.once('close', resolve))
  try {
    await pipeline(limited, spool).catch((error) => {
      throw error.code === 'ECONNRESET' ? new ManyhandsError('bad-request', 'The upload was cut off.') : error
    })
    return await use({ file, contentType, name: query.name })
  } finally {
    // A stream that fails early may not have made its file yet.
    await closed
    await rm(file, { force: true })
  }
}

const tooLarge = () => new ManyhandsError('too-large', `An upload may have ${megabytes(LIMITS.modelBytes)}.`)
