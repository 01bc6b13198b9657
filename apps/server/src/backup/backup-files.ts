import { open } from 'node:fs/promises'
import { cannot } from '../cli/remote.ts'
import { StartupError } from '../startup-error.ts'
import { fillDurably } from '../storage/durable-file.ts'
import { type Location, openStorage } from '../storage/storage.ts'
import { Backup } from './read-backup.ts'
import { restoreBackup } from './restore-backup.ts'
import { writeBackup } from './write-backup.ts'

/** The file takes its name only once it is whole, and has been read back. */
export async function backUpTo(path: string, location: Location) {
  const storage = await openStorage(location, 'visit')
  try {
    return await fillDurably(path, async (file) => {
      const written = await writeBackup(storage, new WritableStream({ write: (chunk) => file.writeFile(chunk) }))
      await Backup.verify(file, path)
      return written
    }).catch(cannot('write', path))
  } finally {
    await storage.close()
  }
}

/** All of the backup is checked before `location` is so much as opened. */
export async function restoreFrom(path: string, location: Location, options: { overwrite?: boolean }) {
  const file = await open(path).catch(cannot('read', path))
  try {
    const backup = await Backup.verify(file, path)
    const storage = await openStorage(location)
    const damaged = await restoreBackup(backup, storage, options)
      .catch((cause) => {
        if (cause instanceof StartupError) throw cause
        throw new StartupError(`Cannot restore into ${storage.where}: ${cause.cause?.message ?? cause.message}.`, {
          cause,
        })
      })
      .finally(storage.close)
    return { contents: backup.contents, damaged, where: storage.where }
  } finally {
    await file.close()
  }
}
