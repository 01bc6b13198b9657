import type { RefusalCode } from './results.ts'

/** Close codes from 4400 to 4499 tell y-websocket not to try again; it retries after any other. */
export const ERRORS = {
  'bad-request': { status: 400, close: 4400 },
  unauthorized: { status: 401, close: 4401 },
  'signed-out': { status: 401, close: 4411 },
  forbidden: { status: 403, close: 4403 },
  'not-found': { status: 404, close: 4404 },
  'stale-epoch': { status: 409, close: 4409 },
  conflict: { status: 409, close: 4408 },
  locked: { status: 409, close: 4423 },
  'too-large': { status: 413, close: 1009 },
  'bad-model': { status: 422, close: 4422 },
  'lost-model': { status: 424, close: 4424 },
  'unsupported-version': { status: 426, close: 4426 },
  'too-fast': { status: 429, close: 4529 },
  internal: { status: 500, close: 4500 },
  unavailable: { status: 503, close: 4503 },
  'room-full': { status: 503, close: 4530 },
  'storage-failed': { status: 507, close: 4507 },
} as const

export type ErrorCode = keyof typeof ERRORS
export const ERROR_CODES = Object.keys(ERRORS) as [ErrorCode, ...ErrorCode[]]

/** A request or a connection that failed for a reason that the user can be told. */
export class ManyhandsError extends Error {
  override readonly name = 'ManyhandsError'
  readonly code: ErrorCode | RefusalCode | 'unreachable'

  constructor(code: ManyhandsError['code'], message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/**
 * The installation that issued a token says that it has ended. Any other `unauthorized` may come from a server that was
 * started on the wrong data folder.
 */
export class TokenEndedError extends ManyhandsError {
  /** Undefined if it was revoked. */
  readonly expiredAt: string | undefined

  constructor(message: string, expiredAt?: string) {
    super('unauthorized', message)
    this.expiredAt = expiredAt
  }
}

/** How an error goes out over HTTP or a socket. The cause of an unexpected one is for the log alone. */
export function toWireError(error: unknown): { code: ErrorCode; message: string } {
  if (error instanceof ManyhandsError && error.code in ERRORS) {
    return { code: error.code as ErrorCode, message: error.message }
  }
  return { code: 'internal', message: 'The server met an error. Its log has the details.' }
}

export const errorCodeOfClose = (closeCode: number) => ERROR_CODES.find((code) => ERRORS[code].close === closeCode)

/** The message of a `not-found` for a scene that was there. A socket's close has only a code and a message to tell it by. */
export const SCENE_DELETED = 'This scene has been deleted.'

/** Likewise, of an `unauthorized` or a `signed-out` that signing in again would mend. */
export const SESSION_ENDED = 'Your session has ended. Sign in again.'
