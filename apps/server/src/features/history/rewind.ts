import type { RevertRequest } from '@manyhands/protocol'
import type { Turn } from '../../base/fair-queue.ts'
import type { Core } from '../../http/plugin.ts'
import type { Actor } from '../../rooms/peer.ts'
import type { HistoryJobs } from './jobs.ts'

type Parts = Pick<Core, 'history'> & { jobs: HistoryJobs }

export async function restore(
  { history, jobs }: Parts,
  turn: Turn,
  { edit: after, name }: { edit: number; name: string },
  actor: Actor,
) {
  const cause = `Restored ${name ? `“${name}”` : 'a checkpoint'}`
  const { result, checkpoint } = await jobs.edit(
    turn,
    { actor, after, checkpoint: 'Before a restore', more: () => history.editsAfter(turn.scene, after) },
    (run, order, answer) => run('restore', { order, cause }, answer),
  )
  return { ...result, checkpoint }
}

export async function previewRevert({ history, jobs }: Parts, turn: Turn, request: RevertRequest) {
  const after = await startOf(history, turn.scene, request)
  return jobs.read(turn, after, (run, copy) => run('previewRevert', { copy, request }))
}

export async function revert({ history, jobs }: Parts, turn: Turn, request: RevertRequest, actor: Actor) {
  const after = await startOf(history, turn.scene, request)
  const { result, checkpoint } = await jobs.edit(
    turn,
    { actor, after, checkpoint: 'Before a revert', more: () => history.editsAfter(turn.scene, after) },
    (run, order, answer) => run('revert', { order, request }, answer),
  )
  return { ...result, checkpoint }
}

const startOf = (history: Parts['history'], scene: string, { since, person }: RevertRequest) =>
  history.editAt(scene, since, { needsAuthors: person !== undefined })
