import { existsSync } from 'node:fs'
import { access, open, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { hashSchema } from '@manyhands/protocol'
import type { Blobs } from './blobs.ts'
import { writeDurably } from './durable-file.ts'

export const folderBlobs = (folder: string): Blobs => ({
  where: folder,
  check: () => access(folder),
  write: (hash, bytes) => writeDurably(join(folder, hash), bytes),
  has: async (hash) => existsSync(join(folder, hash)),
  read: (hash) => readFile(join(folder, hash)),
  delete: (hash) => rm(join(folder, hash), { force: true }),

  async open(hash) {
    const file = await open(join(folder, hash))
    return { size: (await file.stat()).size, stream: file.createReadStream() }
  },

  async *list() {
    for (const hash of await readdir(folder)) {
      if (!hashSchema.safeParse(hash).success) continue
      const { mtimeMs, size } = await stat(join(folder, hash))
      yield { hash, writtenMs: mtimeMs, size }
    }
  },
})
