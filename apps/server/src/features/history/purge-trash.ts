import type { Turn } from '../../base/fair-queue.ts'
import type { Core } from '../../http/plugin.ts'
import type { Actor } from '../../rooms/peer.ts'
import { SceneJobs } from '../../rooms/scene-jobs.ts'
import { type HistoryJobs, JOBS } from './jobs.ts'

export const historyJobs = (parts: Pick<Core, 'threads' | 'history' | 'rooms'>): HistoryJobs =>
  new SceneJobs(JOBS, 'features/history/history-worker.ts', parts)

/** Erases the entities that were deleted before a time or, without one, all that are in the trash. */
export function purgeTrash(
  { editLog, jobs }: Pick<Core, 'editLog'> & { jobs: HistoryJobs },
  turn: Turn,
  { cause, actor, untilMs }: { cause: string; actor?: Actor; untilMs?: number },
) {
  const more = async () => (untilMs === undefined ? [] : editLog.deletions(turn.scene))
  return jobs.edit(turn, { actor, more }, (run, order, answer) => run('purge', { order, cause, untilMs }, answer))
}
