import { errorBody, ManyhandsError, PERSON_HEADER, parseExact, TokenEndedError } from '@manyhands/protocol'
import type { z } from 'zod'
import { counted, type OnProgress, sendWithProgress, type Transfer } from './transfer.ts'

/** Asked at each request, since it comes with the first `welcome`. */
export type PersonSecret = () => string | undefined

/** Sends requests as one token, and turns every failure into a `ManyhandsError`, but for a cancel. */
export class HttpApi {
  readonly #base: string
  readonly #token: string
  readonly #fetch: typeof fetch
  readonly #person: PersonSecret | undefined

  constructor(
    server: string,
    token: string,
    send: typeof fetch = (...request) => fetch(...request),
    person?: PersonSecret,
  ) {
    this.#person = person
    this.#base = server.replace(/\/+$/, '')
    this.#token = token
    this.#fetch = send
  }

  as(person: PersonSecret) {
    return new HttpApi(this.#base, this.#token, this.#fetch, person)
  }

  async json<T>(schema: z.ZodType<T>, method: string, route: string, body?: object, transfer?: Transfer): Promise<T> {
    const response = await this.send(method, route, body, transfer)
    const { data, error } = schema.safeParse(
      await response
        .text()
        .then(parseExact)
        .catch(() => undefined),
    )
    transfer?.signal?.throwIfAborted()
    if (error)
      throw new ManyhandsError('unreachable', 'The answer did not come from a Manyhands server.', { cause: error })
    return data
  }

  async bytes(route: string, onProgress?: OnProgress): Promise<ArrayBuffer> {
    return counted(await this.send('GET', route), onProgress)
      .arrayBuffer()
      .catch(this.unreachable)
  }

  async send(method: string, route: string, body?: object, { signal, onProgress }: Transfer = {}): Promise<Response> {
    // `fetch` would throw, and quote the token in its error.
    if (!/^[ -~]+$/.test(this.#token)) throw new ManyhandsError('unauthorized', 'The token is missing or garbled.')
    const headers: Record<string, string> = { authorization: `Bearer ${this.#token}` }
    const person = this.#person?.()
    if (person) headers[PERSON_HEADER] = person
    // A form names its own type, with its boundary.
    if (body && !(body instanceof FormData)) {
      headers['content-type'] = body instanceof Blob ? 'application/octet-stream' : 'application/json'
    }

    const isFile = body instanceof Blob || body instanceof FormData
    const [url, request] = [
      `${this.#base}/api${route}`,
      { method, headers, signal, redirect: 'manual' as const, body: isFile ? body : JSON.stringify(body) },
    ]
    const sending = onProgress ? sendWithProgress(url, request, onProgress, this.#fetch) : this.#fetch(url, request)
    const response = await sending.catch(this.interrupted(signal))
    if (response.ok) return response
    // Following it would drop the token or turn a POST into a GET, and the error would then mislead.
    if (response.type === 'opaqueredirect' || response.headers.has('location')) throw redirected(url, response)
    const { data } = errorBody.safeParse(await response.json().catch(() => undefined))
    if (data?.ended) throw new TokenEndedError(data.message, data.expiredAt)
    throw new ManyhandsError(data?.code ?? 'unreachable', data?.message ?? `The server answered ${response.status}.`)
  }

  readonly interrupted = (signal: AbortSignal | undefined) => (cause: unknown) => {
    signal?.throwIfAborted()
    return this.unreachable(cause)
  }

  readonly unreachable = (cause: unknown): never => {
    const message = `Cannot reach the server at ${new URL(this.#base).origin}${reasonOf(cause)}.`
    throw new ManyhandsError('unreachable', message, { cause })
  }
}

/** A browser does not say where to. */
function redirected(url: string, { headers }: Response) {
  const location = headers.get('location') ?? ''
  const target = location && URL.canParse(location, url) ? new URL(location, url) : undefined
  const where = target ? target.origin + target.pathname.replace(/\/api\/.*/, '') : 'another address'
  const advice = 'Give the address that the server itself answers at.'
  return new ManyhandsError('unreachable', `The server at ${new URL(url).origin} redirects to ${where}. ${advice}`)
}

const REASONS: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'no host has that name',
  ERR_SSL_WRONG_VERSION_NUMBER: 'it does not speak HTTPS',
  ERR_SSL_PACKET_LENGTH_TOO_LONG: 'it does not speak HTTPS',
}

/** Node's `fetch` has the reason as its error's cause. A browser's gives none. */
function reasonOf(error: unknown) {
  const { code = '', message } = (error as { cause?: { code?: string; message?: string } }).cause ?? {}
  const isUntrusted = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/.test(code)
  if (isUntrusted) return `: its certificate is not trusted (${message}). NODE_EXTRA_CA_CERTS can name one to trust`
  const reason = REASONS[code] ?? message
  return reason ? `: ${reason}` : ''
}

export const path = (...segments: string[]) => segments.map((segment) => `/${encodeURIComponent(segment)}`).join('')

export function query(fields: Record<string, string | number | boolean | undefined>) {
  const given = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]))
  return given.length > 0 ? `?${new URLSearchParams(given)}` : ''
}
