import { type FileHandle, open, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { randomId } from '@manyhands/protocol'

export const writeDurably = (path: string, content: Uint8Array | string) =>
  fillDurably(path, (file) => file.writeFile(content))

/** After a crash or a power cut, the file is either whole or as it was. Only its owner may read it. */
export async function fillDurably<T>(
  path: string,
  fill: (file: FileHandle) => Promise<T>,
  finalPath = (_result: T) => path,
): Promise<T> {
  const partial = `${path}.${randomId()}.partial`
  const file = await open(partial, 'wx+', 0o600)
  try {
    const result = await fill(file)
    await file.sync()
    await file.close()
    await rename(partial, finalPath(result))
    await syncFolder(dirname(path))
    return result
  } finally {
    await file.close()
    await rm(partial, { force: true })
  }
}

async function syncFolder(path: string) {
  // Windows cannot open a folder to sync it.
  if (process.platform === 'win32') return
  const folder = await open(path)
  await folder.sync().finally(() => folder.close())
}
