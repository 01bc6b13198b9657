import { randomFillSync } from 'node:crypto'
import { appendFile, stat, statfs, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import { LIMITS } from '@manyhands/protocol'
import { sql } from 'kysely'
import type { Database } from './tables.ts'

const MB = 1024 * 1024
/** With less than this to spare, the disk counts as full. */
const MARGIN_BYTES = 4 * MB

export const DISK_FULL = 'The server’s disk is full.'
export const DATABASE_FULL = 'The database’s disk is full.'

/**
 * A file in the data folder that holds room for what must work on a full disk: starting, a backup, revoking a link and
 * deleting a scene. Nothing else is written until the room is back.
 */
export class DiskReserve {
  isFull = false
  readonly #folder: string
  readonly #file: string

  constructor(folder: string) {
    this.#folder = folder
    this.#file = join(folder, 'reserve')
  }

  /** Whenever `work` fails for want of room, gives up more of the reserve and tries again. */
  async spendOn<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let stepBytes = MB; ; stepBytes *= 2) {
      try {
        return await work()
      } catch (cause) {
        const { code = '' } = cause as NodeJS.ErrnoException
        if (!/^(ENOSPC|SQLITE_(FULL|IOERR|CANTOPEN))/.test(code) || (await this.#freeBytes()) > LIMITS.reserveBytes)
          throw cause
        this.isFull = true
        const held = await this.#heldBytes()
        if (held === 0) throw Object.assign(new Error(DISK_FULL, { cause }), { code: 'ENOSPC' })
        await truncate(this.#file, Math.max(0, held - stepBytes))
      }
    }
  }

  /** Finds whether the disk is full and, unless it is, takes back the room. */
  async refill(db: Database) {
    let [free, held] = [await this.#freeBytes(), await this.#heldBytes()]
    let reusable = 0
    if (free + held < LIMITS.reserveBytes + MARGIN_BYTES) {
      // SQLite's files do not shrink by themselves. What a failed write or a deleted scene took is room all the same.
      await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => {})
      const unused = sql<{
        bytes: number
      }>`select freelist_count * page_size as bytes from pragma_freelist_count, pragma_page_size`
      reusable = (await unused.execute(db)).rows[0]?.bytes ?? 0
      free = await this.#freeBytes()
    }
    this.isFull = free + held + reusable < LIMITS.reserveBytes + MARGIN_BYTES
    if (this.isFull) return

    const wanted = Math.max(0, Math.min(LIMITS.reserveBytes, free + held - MARGIN_BYTES))
    if (wanted < held) await truncate(this.#file, wanted)
    if (wanted <= held) return
    // Zeros would take no room on a file system that compresses.
    const noise = randomFillSync(new Uint8Array(MB))
    for (; held < wanted; held += MB) await appendFile(this.#file, noise.subarray(0, wanted - held), { mode: 0o600 })
  }

  async #freeBytes() {
    const { bavail, bsize } = await statfs(this.#folder)
    return bavail * bsize
  }

  #heldBytes() {
    return stat(this.#file).then(
      ({ size }) => size,
      () => 0,
    )
  }
}
