import { existsSync, renameSync } from 'node:fs'
import Libsql from 'libsql'

export const isDamage = (error: unknown) => /^SQLITE_(NOTADB|CORRUPT)/.test((error as NodeJS.ErrnoException).code ?? '')

/** Renames a SQLite file that is damaged, along with its log, and gives its new name. */
export function setAsideIfDamaged(file: string): string | undefined {
  if (!existsSync(file) || isSound(file)) return undefined
  const aside = `${file}.damaged-${Date.now()}`
  // The log goes first, so that a crash cannot leave it beside a new database.
  // Nothing is awaited: libsql closes only once its statements are collected, and then removes the log itself.
  for (const end of ['-wal', '-shm', '']) if (existsSync(file + end)) renameSync(file + end, aside + end)
  return aside
}

function isSound(file: string) {
  const sqlite = new Libsql(file)
  try {
    const [finding] = sqlite.prepare('PRAGMA integrity_check(1)').all([]) as { integrity_check: string }[]
    return finding?.integrity_check === 'ok'
  } catch (error) {
    if (isDamage(error)) return false
    throw error
  } finally {
    sqlite.close()
  }
}
