import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

/** Every file under a folder, relative to it and sorted, without looking into folders with the given names. */
export function filesUnder(folder: string, skipped: readonly string[] = []): string[] {
  if (!existsSync(folder)) return []
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !skipped.includes(name))
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesUnder(join(folder, entry.name), skipped).map((file) => join(entry.name, file))
        : entry.name,
    )
    .sort()
}
