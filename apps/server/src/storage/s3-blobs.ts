import { Readable } from 'node:stream'
import { hashSchema, ManyhandsError } from '@manyhands/protocol'
import { AwsClient } from 'aws4fetch'
import { StartupError } from '../base/startup-error.ts'
import type { Blobs } from './blobs.ts'
import { readS3Address, type S3Address } from './s3-address.ts'

const RETRIES = 3
const FIRST_ANSWER_MS = 10_000
/** A transaction is open meanwhile, which in SQLite holds up every save. */
const DELETE_MS = 5_000

/** Checks that the bucket answers to these keys. */
export async function openS3Blobs(url: string, env = process.env): Promise<Blobs> {
  const blobs = new S3Blobs(readS3Address(url, env))
  await blobs.probe().catch((error: Error) => {
    throw new StartupError(`Cannot use ${blobs.where}: ${(error.cause as Error).message}. Check --assets and its keys.`)
  })
  return blobs
}

class S3Blobs implements Blobs {
  readonly where: string
  readonly #address: S3Address
  readonly #client: AwsClient

  constructor(address: S3Address) {
    this.where = address.name
    this.#address = address
    this.#client = new AwsClient({ ...address.credentials, service: 's3', retries: RETRIES })
  }

  async probe() {
    await this.#listPage({ 'max-keys': '1' }, AbortSignal.timeout(FIRST_ANSWER_MS))
  }

  async write(hash: string, bytes: Uint8Array) {
    // With this header, the store checks what it received against the name.
    const headers = { 'x-amz-content-sha256': hash }
    const response = await this.#send(this.#keyOf(hash), { method: 'PUT', body: bytes as Buffer<ArrayBuffer>, headers })
    await response.body?.cancel()
  }

  async has(hash: string) {
    return (await this.#send(this.#keyOf(hash), { method: 'HEAD' }, 404)).ok
  }

  async open(hash: string) {
    // A compressed answer would not have the file's own length.
    const { headers, body } = await this.#send(this.#keyOf(hash), { headers: { 'accept-encoding': 'identity' } })
    return { size: Number(headers.get('content-length')), stream: Readable.from(body ?? [], { objectMode: false }) }
  }

  async read(hash: string) {
    return new Uint8Array(await (await this.#send(this.#keyOf(hash))).arrayBuffer())
  }

  async *list() {
    let after: Record<string, string> | undefined = {}
    while (after) {
      const page: string = await this.#listPage(after)
      for (const entry of textsOf('Contents', page)) {
        const hash = textsOf('Key', entry)[0]?.slice(this.#address.prefix.length) ?? ''
        const writtenMs = Date.parse(textsOf('LastModified', entry)[0] ?? '')
        if (hashSchema.safeParse(hash).success) yield { hash, writtenMs }
      }
      const [next] = textsOf('NextContinuationToken', page)
      after = next ? { 'continuation-token': next } : undefined
    }
  }

  async delete(hash: string) {
    await this.#send(this.#keyOf(hash), { method: 'DELETE', signal: AbortSignal.timeout(DELETE_MS) })
  }

  #keyOf(hash: string) {
    return this.#address.prefix + hash
  }

  async #listPage(query: Record<string, string>, signal?: AbortSignal) {
    const search = new URLSearchParams({ 'list-type': '2', prefix: this.#address.prefix, ...query })
    return (await this.#send(`?${search}`, { signal })).text()
  }

  async #send(path: string, request: RequestInit = {}, acceptedStatus?: number) {
    const unavailable = (why: string) =>
      new ManyhandsError('unavailable', 'The store of models is not available.', { cause: new Error(why) })
    const response = await this.#client
      .fetch(this.#address.bucketUrl + path, { ...request, redirect: 'manual' })
      .catch((error) => Promise.reject(unavailable(error.cause?.message || error.message)))
    if (response.ok || response.status === acceptedStatus) return response
    const [code = response.statusText] = textsOf('Code', await response.text())
    throw unavailable(`it answered ${response.status} ${code}`)
  }
}

/** Enough XML for S3's listings, since a prefix and a hash hold nothing that XML would escape. */
const textsOf = (tag: string, xml: string) =>
  Array.from(xml.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs')), ([, text = '']) => text)
