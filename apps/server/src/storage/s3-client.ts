import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { pipeline } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { setTimeout as pause } from 'node:timers/promises'
import { createGunzip } from 'node:zlib'
import { ManyhandsError } from '@manyhands/protocol'
import { AwsV4Signer } from 'aws4fetch'
import type { S3Address } from './s3-address.ts'

export const S3_PATIENCE = {
  /** With no byte either way. A large file may take as long as it needs. */
  silenceMs: 10_000,
  attempts: 5,
  firstPauseMs: 200,
  /** No attempt begins later than this after the first has failed. */
  retryingMs: 5_000,
}
export type Patience = typeof S3_PATIENCE

export interface S3Request {
  method?: string
  /** After the bucket's address. */
  path: string
  /** These are signed. */
  headers?: Record<string, string>
  body?: Uint8Array
  /** The error codes that are an answer, and no failure. */
  accepts?: string[]
  patience?: Partial<Patience>
}

export interface S3Answer {
  /** One of those that the request accepts. */
  errorCode?: string
  /** Undefined for a chunked answer. */
  size?: number
  body: AsyncIterable<Uint8Array>
  discard(): void
}

class Refusal extends Error {
  readonly mayPass: boolean

  constructor(status: number, code: string) {
    super(`it answered ${status} ${code}`)
    this.mayPass = status >= 500 || status === 429 || code === 'RequestTimeout'
  }
}

/** Signs and sends requests. It is not built on `fetch`, which cannot tell a silent store from a long upload. */
export class S3Client {
  readonly #address: S3Address
  readonly #patience: Patience

  constructor(address: S3Address, patience: Patience) {
    this.#address = address
    this.#patience = patience
  }

  /** A failure while `use` reads the answer is tried again too. Every request here can safely be repeated. */
  async send<T>(request: S3Request, use: (answer: S3Answer) => T | Promise<T>): Promise<T> {
    const { silenceMs, attempts, firstPauseMs, retryingMs } = { ...this.#patience, ...request.patience }
    let firstFailureMs: number | undefined
    for (let attempt = 1; ; attempt++) {
      try {
        return await use(await this.#attempt(request, silenceMs))
      } catch (cause) {
        firstFailureMs ??= performance.now()
        const isFinal = cause instanceof Refusal && !cause.mayPass
        if (isFinal || attempt >= attempts || performance.now() - firstFailureMs > retryingMs) throw unavailable(cause)
        await pause(firstPauseMs * 2 ** (attempt - 1) * (0.5 + Math.random() / 2))
      }
    }
  }

  async #attempt({ method = 'GET', path, headers, body, accepts = [] }: S3Request, silenceMs: number) {
    const { bucketUrl, credentials } = this.#address
    const signed = await new AwsV4Signer({
      ...credentials,
      service: 's3',
      method,
      url: bucketUrl + path,
      headers,
    }).sign()
    const sent = (signed.url.protocol === 'https:' ? https : http).request(signed.url, {
      method,
      // Google's store and some in front of Ceph rewrite this header, so it must stay out of the signature.
      headers: { ...Object.fromEntries(signed.headers), 'accept-encoding': 'identity' },
      timeout: silenceMs,
    })
    let response: IncomingMessage | undefined
    sent.on('timeout', () => (response ?? sent).destroy(new Error(`it was silent for ${silenceMs / 1000} s`)))
    ;[response] = (await once(sent.on('error', () => {}).end(body), 'response')) as [IncomingMessage]

    const { statusCode = 0, statusMessage = '', headers: said } = response
    const isZipped = said['content-encoding'] === 'gzip'
    const answer: S3Answer = {
      size: isZipped || said['content-length'] === undefined ? undefined : Number(said['content-length']),
      body: chunksOf(response, isZipped, silenceMs),
      discard: () => void response.resume(),
    }
    if (statusCode < 300) return answer
    const [errorCode = statusMessage] = textsOf('Code', String(await buffer(answer.body)))
    if (accepts.includes(errorCode)) return { ...answer, errorCode }
    throw new Refusal(statusCode, errorCode)
  }
}

/** The store's silence counts only while the reader is waiting for it. */
async function* chunksOf(response: IncomingMessage, isZipped: boolean, silenceMs: number) {
  const timeFor = (ms: number) => response.complete || response.setTimeout(ms)
  for await (const chunk of isZipped ? pipeline(response, createGunzip(), () => {}) : response) {
    timeFor(0)
    yield chunk as Uint8Array
    timeFor(silenceMs)
  }
}

/** Anyone with a link may be told this, so it leaves out the store's address. */
function unavailable(cause: unknown) {
  const { code, message } = cause as NodeJS.ErrnoException
  return new ManyhandsError('unavailable', `The store of models is not available: ${code ?? message}.`, { cause })
}

/** Enough XML for S3's listings, since a prefix and a hash hold nothing that XML would escape. */
export const textsOf = (tag: string, xml: string) =>
  Array.from(xml.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs')), ([, text = '']) => text)
