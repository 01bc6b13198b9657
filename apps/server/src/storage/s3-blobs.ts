import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { hashSchema } from '@manyhands/protocol'
import { StartupError } from '../base/startup-error.ts'
import type { Blobs } from './blobs.ts'
import { readS3Address, type S3Address } from './s3-address.ts'
import { type Patience, S3_PATIENCE, type S3Answer, S3Client, textsOf } from './s3-client.ts'

/** A transaction is open meanwhile, which in SQLite holds up every save. */
const DELETE_PATIENCE = { silenceMs: 5_000, attempts: 1 }
/** No file has this hash. */
const NO_FILE = '0'.repeat(64)

const whole = ({ body }: S3Answer) => buffer(body)

/** Checks that the bucket can be listed and read with these keys. */
export async function openS3Blobs(url: string, env = process.env, patience = S3_PATIENCE): Promise<Blobs> {
  const blobs = new S3Blobs(readS3Address(url, env), patience)
  await Promise.all([blobs.listPage({ 'max-keys': '1' }), blobs.check()]).catch((error: Error) => {
    const { message, code } = error.cause as NodeJS.ErrnoException
    throw new StartupError(`Cannot use ${blobs.where}: ${message || code}. Check --assets and its keys.`)
  })
  return blobs
}

class S3Blobs implements Blobs {
  readonly where: string
  readonly #prefix: string
  readonly #client: S3Client

  constructor(address: S3Address, patience: Patience) {
    this.where = address.name
    this.#prefix = address.prefix
    this.#client = new S3Client(address, patience)
  }

  async check() {
    await this.has(NO_FILE)
  }

  async write(hash: string, body: Uint8Array) {
    // With this header, the store checks what it received against the name.
    const headers = { 'x-amz-content-sha256': hash }
    await this.#client.send({ method: 'PUT', path: this.#prefix + hash, headers, body }, whole)
  }

  /** The answer to a HEAD would not say whether it is the file or the bucket that is missing. */
  has(hash: string) {
    const request = {
      path: this.#prefix + hash,
      headers: { range: 'bytes=0-0' },
      accepts: ['NoSuchKey', 'InvalidRange'],
    }
    return this.#client.send(request, ({ errorCode, discard }) => {
      discard()
      return errorCode !== 'NoSuchKey'
    })
  }

  open(hash: string) {
    return this.#get(hash, ({ size, body }) => ({ size, stream: Readable.from(body, { objectMode: false }) }))
  }

  read(hash: string) {
    return this.#get(hash, whole)
  }

  async *list() {
    let after: Record<string, string> | undefined = {}
    while (after) {
      const page: string = await this.listPage(after)
      for (const entry of textsOf('Contents', page)) {
        const hash = textsOf('Key', entry)[0]?.slice(this.#prefix.length) ?? ''
        const writtenMs = Date.parse(textsOf('LastModified', entry)[0] ?? '')
        if (hashSchema.safeParse(hash).success) yield { hash, writtenMs, size: Number(textsOf('Size', entry)[0] ?? 0) }
      }
      const [next] = textsOf('NextContinuationToken', page)
      after = next ? { 'continuation-token': next } : undefined
    }
  }

  async delete(hash: string) {
    await this.#client.send({ method: 'DELETE', path: this.#prefix + hash, patience: DELETE_PATIENCE }, whole)
  }

  async listPage(query: Record<string, string>) {
    const search = new URLSearchParams({ 'list-type': '2', prefix: this.#prefix, ...query })
    return String(await this.#client.send({ path: `?${search}` }, whole))
  }

  async #get<T extends object>(hash: string, use: (answer: S3Answer) => T | Promise<T>) {
    const request = { path: this.#prefix + hash, accepts: ['NoSuchKey'] }
    const found = await this.#client.send(request, (answer) => (answer.errorCode ? undefined : use(answer)))
    if (!found) throw Object.assign(new Error(`${this.where} has no file ${hash}.`), { code: 'ENOENT' })
    return found
  }
}
