import { writeFile } from 'node:fs/promises'

/** Less than this fits in a socket's own buffers. */
const SPOOL_FROM_BYTES = 256 * 1024

/** A job's answer: the size of what it has put in the file that it was given, or else the bytes themselves. */
export type Spooled = { size: number; bytes?: Uint8Array }

/** Keeps a large answer on disk, so that whoever is slow to read it costs no memory. A full disk must not stop exports. */
export async function spool(file: string, bytes: Uint8Array): Promise<Spooled> {
  const size = bytes.length
  if (size < SPOOL_FROM_BYTES) return { size, bytes }
  return writeFile(file, bytes, { flag: 'wx', mode: 0o600 }).then(
    () => ({ size }),
    (error) => (['ENOSPC', 'EDQUOT'].includes(error.code) ? { size, bytes } : Promise.reject(error)),
  )
}
