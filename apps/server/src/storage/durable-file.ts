import { open, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { randomId } from '@manyhands/protocol'

/** After a crash or a power cut, the file is either whole or as it was. Only its owner may read it. */
export async function writeDurably(file: string, content: Uint8Array | string) {
  const partial = `${file}.${randomId()}.partial`
  try {
    await writeFile(partial, content, { mode: 0o600, flush: true })
    await rename(partial, file)
  } finally {
    await rm(partial, { force: true })
  }
  // Windows cannot open a folder to sync it.
  if (process.platform === 'win32') return
  const folder = await open(dirname(file))
  await folder.sync().finally(() => folder.close())
}
