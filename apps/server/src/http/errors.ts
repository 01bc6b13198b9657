import { ERRORS, LIMITS, ManyhandsError, SCENE_DELETED, TokenEndedError, toWireError } from '@manyhands/protocol'
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify'
import { DATABASE_FULL, DISK_FULL } from '../storage/disk-reserve.ts'
import { isPostgresFull } from '../storage/postgres-pool.ts'

const POSTGRES_FOREIGN_KEY = '23503'
/** From the network, or from a PostgreSQL that is restarting, only reads, has no connection to spare or has lost this one. */
const UNREACHABLE_CODE =
  /^(ECONN[A-Z]+|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|E(HOST|NET)(UNREACH|DOWN)|57P0[123]|53300|25006|0800\d)$/
/** pg gives these no code. */
const UNREACHABLE_MESSAGE =
  /^(Connection terminated|timeout (exceeded|expired)|Query read timeout|Client .* not queryable)/

/** Every failure goes out as `{ code, message }`. */
export function sendError(error: FastifyError | ManyhandsError, request: FastifyRequest, reply: FastifyReply) {
  const body = toWireError(error instanceof ManyhandsError ? error : explain(error))
  if (ERRORS[body.code].status >= 500 && (!(error instanceof ManyhandsError) || error.cause))
    request.log.error({ err: error }, 'A request failed')
  if (ERRORS[body.code].status === 401) reply.header('www-authenticate', 'Bearer')
  if (body.code === 'too-fast') reply.header('retry-after', '1')
  const ending = error instanceof TokenEndedError && { ended: true, expiredAt: error.expiredAt }
  // Fastify would close on a body that is too large. A proxy that is still sending it would then lose this answer.
  reply.removeHeader('connection')
  return reply
    .code(ERRORS[body.code].status)
    .type('application/json')
    .send(JSON.stringify({ ...body, ...ending }))
}

function explain(error: FastifyError): Error {
  const { code, statusCode = 500, validation: [issue] = [], validationContext } = error
  if (issue) {
    const field = issue.instancePath.slice(1).replaceAll('/', '.') || validationContext
    return new ManyhandsError('bad-request', `${field}: ${issue.message?.replace(/^Invalid input: /, '')}`)
  }
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new ManyhandsError(
      'too-large',
      `Too large: a model may have ${LIMITS.modelBytes / 2 ** 20} MB, other bodies 1 MB.`,
    )
  }
  // Every foreign key is to a scene.
  if (code === 'SQLITE_CONSTRAINT_FOREIGNKEY' || code === POSTGRES_FOREIGN_KEY)
    return new ManyhandsError('not-found', SCENE_DELETED)
  if (code === 'ENOSPC' || code === 'SQLITE_FULL') return new ManyhandsError('storage-failed', DISK_FULL)
  if (isPostgresFull(error)) return new ManyhandsError('storage-failed', DATABASE_FULL)
  if (statusCode >= 500 && (UNREACHABLE_CODE.test(code) || UNREACHABLE_MESSAGE.test(error.message)))
    return new ManyhandsError('unavailable', 'The database is not available. Try again.')
  return statusCode < 500 ? new ManyhandsError('bad-request', error.message) : error
}
