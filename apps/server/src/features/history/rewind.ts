import { type Conflict, ManyhandsError, type RevertRequest } from '@manyhands/protocol'
import { type Change, exists, overwrite, plan, type Scene } from '@manyhands/scene'
import { actionsOf, changesToRestore, Revert } from '@manyhands/scene/review'
import type { HistoryReader } from '../../rooms/history-reader.ts'
import type { Actor } from '../../rooms/peer.ts'
import type { Room } from '../../rooms/room.ts'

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
  const ids = entity && (await history.read(scene, undefined, (now) => withItsParts(now, entity)))

  return history.replay(scene, after, () => {
    const reverting = new Revert()
    let whose: string | undefined
    return {
      read({ author, changes }) {
        const isTheirs = person === undefined || author?.person === person
        if (!isTheirs) return reverting.keep(changes, author?.name ?? 'the server')
        if (person !== undefined) whose = author?.name
        reverting.choose(ids ? changes.filter(({ id }) => ids.has(id)) : changes)
      },
      finish: (room) => use(room, reverting.plan(room.scene), whose),
    }
  })
}

/** A placed model is one thing to its users. */
function withItsParts(scene: Scene, entity: string): Set<string> {
  if (!exists(scene, entity)) throw new ManyhandsError('not-found', 'This scene has no such entity, nor has its trash.')
  const isPart = (id: string) => {
    const content = scene.value('contents', id)
    return content?.kind === 'part' && content.model === entity
  }
  return new Set([entity, ...[...scene.ids('contents')].filter(isPart)])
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
