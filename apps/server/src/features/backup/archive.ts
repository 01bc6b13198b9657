// zip.js, on files and Node's streams.
import type { FileHandle } from 'node:fs/promises'
import { Readable } from 'node:stream'
import { type FileEntry, Reader, ZipReader } from '@zip.js/zip.js'

export const streamOf = (chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>) =>
  Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream<Uint8Array>

/** Reading an entry throws if its checksum is wrong. */
export async function entriesOf(file: FileHandle): Promise<Map<string, FileEntry>> {
  const reader = new FileReader(file, (await file.stat()).size)
  const entries = await new ZipReader(reader, { useWebWorkers: false, checkCrc32: true }).getEntries()
  return new Map(entries.flatMap((entry) => (entry.directory ? [] : [[entry.filename, entry]])))
}

/** Holds no more of an entry in memory than its longest line. */
export async function forEachLine(entry: FileEntry, use: (line: string) => Promise<void> | void) {
  const decoder = new TextDecoder('utf-8', { fatal: true })
  let unfinished = ''
  const write = async (chunk: Uint8Array) => {
    const [first = '', ...rest] = decoder.decode(chunk, { stream: true }).split('\n')
    unfinished += first
    for (const next of rest) {
      await use(unfinished)
      unfinished = next
    }
  }
  await entry.getData(new WritableStream({ write }))
}

class FileReader extends Reader<FileHandle> {
  readonly #file: FileHandle

  constructor(file: FileHandle, size: number) {
    super(file)
    this.#file = file
    this.size = size
  }

  override async readUint8Array(at: number, length: number) {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - at)))
    const { bytesRead } = await this.#file.read(bytes, 0, bytes.length, at)
    return bytes.subarray(0, bytesRead)
  }
}
