import { LIMITS, megabytes } from '@manyhands/protocol'
import { isLitter, tidyPath } from '@manyhands/protocol/uploads'
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js'
import { FileProblem } from '../models/problem.ts'
import type { UploadedFile } from './upload.ts'

/** Even one that is cut short, which the reader then reports. */
export const isZip = ([p, k, third = 0]: Uint8Array) => p === 0x50 && k === 0x4b && third < 0x20

/** The files in a zip. Their names are only ever keys in memory, so even `../` can do no harm. */
export async function unzip(bytes: Uint8Array): Promise<UploadedFile[]> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
  })
  try {
    const entries = []
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory || isLitter(tidyPath(entry.filename))) continue
      if (entry.encrypted) throw new FileProblem('has a password. Zip the files without one')
      if (entries.push(entry) > LIMITS.uploadFiles) {
        throw new FileProblem(`holds more than ${LIMITS.uploadFiles.toLocaleString('en')} files`)
      }
    }
    // The reader stops at an entry that gives more than it declares, so this sum bounds the memory.
    if (entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > LIMITS.unpackedBytes) {
      throw new FileProblem(`unpacks to more than ${megabytes(LIMITS.unpackedBytes)}`)
    }

    const files = []
    for (const entry of entries) {
      const isMisnamed = !entry.filenameUTF8 && /[^ -~]/.test(entry.filename)
      files.push({ path: entry.filename, bytes: new Uint8Array(await entry.arrayBuffer()), isMisnamed })
    }
    return files
  } catch (error) {
    if (error instanceof FileProblem) throw error
    throw new FileProblem(`is a damaged or truncated zip: ${(error as Error).message}`)
  }
}
