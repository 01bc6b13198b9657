import { open, rm } from 'node:fs/promises'
import { LIMITS, ManyhandsError, megabytes } from '@manyhands/protocol'
import type { FastifyReply } from 'fastify'
import type { Spooled } from '../base/spooled.ts'
import { newSpoolFile } from './spool.ts'

const DEFAULT_CAPS = {
  linkBytes: LIMITS.unreadBytesPerLink as number,
  diskBytes: 4 * LIMITS.unreadBytesPerLink,
  /** Only while the disk is full. */
  memoryBytes: LIMITS.modelBytes as number,
  stalledMs: LIMITS.stalledReaderMs as number,
}
export type DownloadCaps = typeof DEFAULT_CAPS

/** Sends what jobs have made, and bounds how much of it may wait for its readers. */
export class Downloads {
  readonly #caps: DownloadCaps
  readonly #unread = new Set<{ link: string; size: number; isInMemory: boolean }>()

  constructor(caps: Partial<DownloadCaps> = {}) {
    this.#caps = { ...DEFAULT_CAPS, ...caps }
  }

  /** For any answer that is about to be sent. */
  cutOffIfStalled({ raw }: FastifyReply) {
    if (raw.socket) raw.setTimeout(this.#caps.stalledMs, () => raw.destroy())
  }

  /** `make` has a job `spool` its answer to a file. */
  async send(reply: FastifyReply, make: (file: string) => Promise<Spooled & { type?: string; headers?: object }>) {
    const [link, file] = [reply.request.bearer.id, newSpoolFile()]
    this.#checkRoom(link, false)
    try {
      const { size, bytes, type, headers } = await make(file)
      this.#checkRoom(link, bytes !== undefined)
      const body = bytes ?? (await open(file)).createReadStream()
      const unread = { link, size, isInMemory: bytes !== undefined }
      if (!reply.raw.destroyed) this.#unread.add(unread)
      reply.raw.once('close', () => this.#unread.delete(unread))
      reply.headers({ ...headers, ...(type && { 'content-type': type }), 'content-length': size }).send(body)
    } finally {
      // An open file can still be read, and its room is given back when it is closed, or the process ends.
      await rm(file, { force: true })
    }
    return reply
  }

  #checkRoom(link: string, isInMemory: boolean) {
    const { linkBytes, diskBytes, memoryBytes } = this.#caps
    const sum = (which: (unread: { link: string; isInMemory: boolean }) => boolean) =>
      [...this.#unread].filter(which).reduce((bytes, { size }) => bytes + size, 0)
    if (sum((each) => each.link === link) >= linkBytes) throw tooMany(`This link has ${megabytes(linkBytes)} of`)
    if (sum((each) => each.isInMemory === isInMemory) >= (isInMemory ? memoryBytes : diskBytes)) {
      throw tooMany('The server has too many')
    }
  }
}

const tooMany = (what: string) => new ManyhandsError('too-fast', `${what} downloads under way. Try again in a moment.`)
