import { existsSync } from 'node:fs'
import { type FileHandle, open } from 'node:fs/promises'
import { cannot } from '../../base/file-errors.ts'
import { StartupError } from '../../base/startup-error.ts'
import { fillDurably } from '../../storage/durable-file.ts'
import { type Location, openStorage } from '../../storage/storage.ts'
import { checkIsFree } from './check-target.ts'
import { Backup } from './read-backup.ts'
import { restoreBackup } from './restore-backup.ts'
import { writeBackup } from './write-backup.ts'

/** The file takes its name only once it is whole, and has been read back. One with gaps never replaces another. */
export async function backUpTo(path: string, location: Location) {
  const storage = await openStorage(location, 'visit')
  const fill = async (file: FileHandle) => {
    const written = await writeBackup(storage, new WritableStream({ write: (chunk) => file.writeFile(chunk) }))
    await Backup.verify(file, path)
    const mustKeep = written.lost.length + written.damaged.length > 0 && existsSync(path)
    return { ...written, path: mustKeep ? `${path.replace(/\.zip$/i, '')}.incomplete-${Date.now()}.zip` : path }
  }
  try {
    return await fillDurably(path, fill, (written) => written.path).catch(cannot('write', path))
  } finally {
    await storage.close()
  }
}

interface RestoreOptions {
  overwrite?: boolean
  /** Told at once where a damaged database was put, since the restore may yet fail. */
  onSetAside?(file: string): void
}

/** All of the backup is checked before `location` is so much as opened. */
export async function restoreFrom(
  path: string,
  location: Location,
  { overwrite = false, onSetAside = () => {} }: RestoreOptions,
) {
  const file = await open(path).catch(cannot('read', path))
  try {
    const backup = await Backup.verify(file, path)
    const storage = await openStorage(location, 'own', {
      check: (place) => checkIsFree(place, overwrite),
      onSetAside: overwrite ? onSetAside : undefined,
    })
    const gaps = await restoreBackup(backup, storage, { overwrite })
      .catch((cause) => {
        if (cause instanceof StartupError) throw cause
        throw new StartupError(`Cannot restore into ${storage.where}: ${cause.cause?.message ?? cause.message}.`, {
          cause,
        })
      })
      .finally(storage.close)
    return { contents: backup.contents, ...gaps, where: storage.where }
  } finally {
    await file.close()
  }
}
