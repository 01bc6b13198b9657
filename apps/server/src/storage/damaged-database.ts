import { existsSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import Libsql from 'libsql'

export const isDamage = (error: unknown) => /^SQLITE_(NOTADB|CORRUPT)/.test((error as NodeJS.ErrnoException).code ?? '')

/** Renames a SQLite file that is damaged, along with its log, and gives its new name. */
export async function setAsideIfDamaged(file: string): Promise<string | undefined> {
  if (!existsSync(file) || isSound(file)) return undefined
  const aside = `${file}.damaged-${Date.now()}`
  // The log goes first, so that a crash cannot leave it beside a new database.
  for (const end of ['-wal', '-shm', '']) if (existsSync(file + end)) await rename(file + end, aside + end)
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
