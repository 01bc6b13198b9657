import { type Change, type Conflict, ManyhandsError, type RevertRequest } from '@manyhands/protocol'
import { overwrite, plan } from '@manyhands/scene'
import { actionsOf, changesToRestore, Revert } from '@manyhands/scene/review'
import type { HistoryReader } from '../../rooms/history-reader.ts'
import type { Actor } from '../../rooms/peer.ts'
import type { Room } from '../../rooms/room.ts'
import { Scope } from './scope.ts'

interface Rewind {
  changes: Change[]
  conflicts: Conflict[]
}

export function restore(
  history: HistoryReader,
  scene: string,
  checkpoint: { edit: number; name: string },
  actor: Actor,
) {
  const what = checkpoint.name ? `“${checkpoint.name}”` : 'a checkpoint'
  return history.since(scene, checkpoint.edit, (room, since) =>
    write(
      room,
      { changes: changesToRestore(room.scene, since), conflicts: [] },
      actor,
      `Restored ${what}`,
      'Before a restore',
    ),
  )
}

export const previewRevert = (history: HistoryReader, scene: string, request: RevertRequest) =>
  planRevert(history, scene, request, (room, { changes, conflicts }) =>
    room.read((now) => ({ actions: actionsOf(now, changes), conflicts })),
  )

export const revert = (history: HistoryReader, scene: string, request: RevertRequest, actor: Actor) =>
  planRevert(history, scene, request, (room, rewind, whose) =>
    write(room, rewind, actor, whose ? `Reverted changes by ${whose}` : 'Reverted one entity', 'Before a revert'),
  )

async function planRevert<Answer>(
  history: HistoryReader,
  scene: string,
  { since, person, entity }: RevertRequest,
  use: (room: Room, rewind: Rewind, whose: string | undefined) => Promise<Answer>,
): Promise<Answer> {
  const after = await history.editAt(scene, since, { needsAuthors: person !== undefined })
  const scope = entity && (await history.read(scene, undefined, (now) => new Scope(now, entity)))
  if (scope && !scope.isKnown)
    throw new ManyhandsError('not-found', 'This scene has no such entity, nor has its trash.')

  return history.replay(scene, after, () => {
    const reverting = new Revert()
    let whose: string | undefined
    return {
      read({ author, changes }) {
        const isTheirs = person === undefined || author?.person === person
        const isCovered = scope ? scope.covers(changes) : () => true
        const isChosen = (change: Change) => isTheirs && isCovered(change)
        if (person !== undefined && isTheirs) whose = author?.name
        reverting.keep(
          changes.filter((change) => !isChosen(change)),
          author?.name ?? 'The server',
        )
        reverting.choose(changes.filter(isChosen))
      },
      finish: (room) => use(room, reverting.plan(room.scene), whose),
    }
  })
}

/** An ordinary edit, all or nothing, with a checkpoint in front of it. */
function write(room: Room, { changes, conflicts }: Rewind, actor: Actor, cause: string, checkpointName: string) {
  return room.read((scene) => {
    if (changes.length === 0) return { checkpoint: null, actions: [], conflicts }
    const planned = plan(scene, [overwrite(cause, changes)], room.locks.table.guard())
    if (!planned.ok) throw new ManyhandsError(planned.code === 'locked' ? 'locked' : 'conflict', planned.message)

    const author = room.authorOf(actor)
    const checkpoint = room.historyWriter.checkpoint('safety', checkpointName, author)
    room.write(planned.step.changes, author, cause)
    return { checkpoint, actions: actionsOf(scene, planned.step.changes), conflicts }
  })
}
