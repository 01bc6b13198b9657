// Where uploads wait on disk.
import { lstat, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { randomId } from '@manyhands/protocol'

const PREFIX = 'manyhands-upload-'
/** Other servers may share the folder. No upload of theirs waits this long for its conversion. */
const ABANDONED_MS = 3 * 3_600_000

export const newSpoolFile = () => join(tmpdir(), PREFIX + randomId())

/** Deletes what a crash has left. */
export async function sweepSpool(folder = tmpdir()) {
  for (const name of await readdir(folder)) {
    if (!name.startsWith(PREFIX)) continue
    const file = join(folder, name)
    // It may have just gone, or be another user's.
    await lstat(file)
      .then(({ mtimeMs }) => (mtimeMs < Date.now() - ABANDONED_MS ? rm(file) : undefined))
      .catch(() => {})
  }
}
