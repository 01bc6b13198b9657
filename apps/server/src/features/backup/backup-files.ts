import { existsSync } from 'node:fs'
import { type FileHandle, mkdir, open } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { cannot } from '../../base/file-errors.ts'
import { StartupError } from '../../base/startup-error.ts'
import { fillDurably } from '../../storage/durable-file.ts'
import { installationId } from '../../storage/installation.ts'
import { evictExpired } from '../../storage/node-table.ts'
import { SceneCatalog } from '../../storage/scene-catalog.ts'
import { type Location, openStorage, type Storage } from '../../storage/storage.ts'
import { checkIsFree, holdsWork, type RestoreChoices } from './check-target.ts'
import { Backup } from './read-backup.ts'
import { restoreBackup } from './restore-backup.ts'
import { writeBackup } from './write-backup.ts'

export async function backUpTo(path: string, location: Location) {
  const storage = await openStorage(location, 'visit')
  try {
    if (existsSync(path)) await checkIsOurs(path, storage)
    return { ...(await writeFile(path, storage)), isDiskFull: storage.reserve?.isFull }
  } finally {
    await storage.close()
  }
}

/** The file takes its name only once it is whole, and has been read back. One with gaps never replaces another. */
function writeFile(path: string, storage: Storage) {
  const fill = async (file: FileHandle) => {
    const written = await writeBackup(storage, new WritableStream({ write: (chunk) => file.writeFile(chunk) }))
    await Backup.verify(file, path)
    const mustKeep = [written.lost, written.damaged, written.fileless].flat().length > 0 && existsSync(path)
    return { ...written, path: mustKeep ? `${path.replace(/\.zip$/i, '')}.incomplete-${Date.now()}.zip` : path }
  }
  return fillDurably(path, fill, (written) => written.path).catch(cannot('write', path))
}

/** A wrong --data or --out must not cost last night's backup, or any other file. An empty one is as good as none. */
async function checkIsOurs(path: string, { db, where }: Storage) {
  const file = await open(path).catch(cannot('read', path))
  try {
    const stats = await file.stat()
    if (stats.isDirectory()) throw new StartupError(`Cannot write ${path}: it is a folder.`)
    if (stats.size === 0) return
    const theirs = await Backup.open(file, path)
      .then((backup) => backup.installation())
      .catch((cause) => {
        if (cause instanceof StartupError) throw cause
        throw new StartupError(`${path} is not a backup, or is damaged, and was left as it is. Choose another --out.`)
      })
    if (theirs === (await installationId(db))) return
    throw new StartupError(
      `${path} is a backup of another installation than ${where}, and was left as it is. Check --data and --database, or choose another --out.`,
    )
  } finally {
    await file.close()
  }
}

export interface Replaced {
  /** Where all that was there has been backed up. */
  keptAt: string
  /** The scenes that the backup lacks, and those that have changed since it was made. */
  going: { id: string; name: string }[]
  goingBack: { id: string; name: string }[]
}

interface RestoreOptions extends RestoreChoices {
  /** Told at once where a damaged database was put, since the restore may yet fail. */
  onSetAside?(file: string): void
  /** Told before anything is replaced. */
  onReplacing?(replaced: Replaced): void
}

/** All of the backup is checked before `location` is so much as opened. */
export async function restoreFrom(path: string, location: Location, options: RestoreOptions) {
  const { overwrite, scene, onSetAside = () => {}, onReplacing } = options
  const file = await open(path).catch(cannot('read', path))
  try {
    const backup = await Backup.verify(file, path)
    if (scene !== undefined) await checkHasScene(backup, scene, path)
    const storage = await openStorage(location, 'own', {
      check: (place) => checkIsFree(place, options),
      onSetAside: overwrite && scene === undefined ? onSetAside : undefined,
    })
    const restore = async () => {
      if (storage.shared) await evictExpired(storage.db)
      await checkIsFree(storage, options)
      const replaced = await keepWhatGoes(backup, storage, location.data, scene)
      if (replaced) onReplacing?.(replaced)
      return restoreBackup(backup, storage, scene)
    }
    const restored = await storage
      .exclusively(restore)
      .catch((cause) => {
        if (cause instanceof StartupError) throw cause
        const why = (cause.cause?.message ?? cause.message).replace(/\.$/, '')
        throw new StartupError(`Cannot restore into ${storage.where}: ${why}.`, { cause })
      })
      .finally(storage.close)
    return { ...restored, madeAt: backup.contents.madeAt, where: storage.where }
  } finally {
    await file.close()
  }
}

const SCENES_NAMED = 50

async function checkHasScene(backup: Backup, scene: string, path: string) {
  const scenes = await backup.rows('scenes')
  if (scenes.some(({ id }) => id === scene)) return
  const names = scenes.slice(0, SCENES_NAMED).map(({ id, name }) => `${id} (${name})`)
  const more = scenes.length > SCENES_NAMED ? `, and ${scenes.length - SCENES_NAMED} more` : ''
  throw new StartupError(`${path} has no scene ${scene}. It has ${names.join(', ') || 'none'}${more}.`)
}

async function keepWhatGoes(backup: Backup, storage: Storage, folder: string, scene?: string) {
  const catalog = new SceneCatalog(storage.db)
  if (!(await (scene === undefined ? holdsWork(storage.db) : catalog.find(scene)))) return undefined

  const keptAt = join(resolve(folder), `replaced-${new Date().toISOString().replaceAll(':', '-')}.zip`)
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(cannot('write', keptAt))
  await writeFile(keptAt, storage)

  const backedUp = new Set((await backup.rows('scenes')).map(({ id }) => id))
  const present = await catalog.list(scene === undefined ? {} : { id: scene })
  return {
    keptAt,
    going: present.filter(({ id }) => !backedUp.has(id)),
    goingBack: present.filter(({ id, changedAt }) => backedUp.has(id) && changedAt > backup.contents.madeAt),
  }
}
