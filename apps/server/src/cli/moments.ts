// From how a person names a moment to how the API does.
import { type Checkpoint, ManyhandsError } from '@manyhands/protocol'
import type { Target } from './import-into.ts'

/** The newest that fits. */
export async function findCheckpoint({ http, scene }: Target, fits: (checkpoint: Checkpoint) => boolean) {
  const history = http.history(scene, () => undefined)
  for (let cursor: string | undefined; ; ) {
    const { checkpoints, next } = await history.checkpoints({ cursor })
    const found = checkpoints.find(fits)
    if (found || !next) return found
    cursor = next
  }
}

/** A checkpoint's id or name, or a time. One without a zone is this computer's. */
export async function momentOf(target: Target, when: string): Promise<string> {
  const checkpoint = await findCheckpoint(target, ({ id, name }) => id === when || name === when)
  if (checkpoint) return checkpoint.id
  const timeMs = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/.test(when) ? Date.parse(when) : Number.NaN
  if (!Number.isNaN(timeMs)) return new Date(timeMs).toISOString()
  throw new ManyhandsError(
    'not-found',
    `“${when}” is not one of the scene’s checkpoints, or a time like 2026-01-31T09:00.`,
  )
}
