// What reads a whole scene or a long stretch of its history, and so is done off the rooms' thread.
import {
  type Change,
  type Conflict,
  ManyhandsError,
  nameOfAuthor,
  type PageQuery,
  type RevertRequest,
} from '@manyhands/protocol'
import { allChangesOf, atOnce, filesIn, filesOf, type Guard, overwrite, plan, type Scene } from '@manyhands/scene'
import { actionsOf, changesToPurge, changesToRestore, inTrash, Revert } from '@manyhands/scene/review'
import { type AskRoom, type EditOrder, prepareEdit } from '../../rooms/elsewhere/prepared-edit.ts'
import { editsIn, netChangesIn, type SceneCopy, sceneNow } from '../../rooms/elsewhere/scene-copy.ts'
import type { SceneJobs } from '../../rooms/scene-jobs.ts'
import { editContent, readChanges } from '../../storage/history-records.ts'
import { sliceOf } from '../../storage/pages.ts'
import { Scope } from './scope.ts'
import { type DeletingEdit, findDeletions, listTrash } from './trash.ts'

export const JOBS = {
  changes: ({ stored, page }: { stored: Uint8Array; page: PageQuery }) => sliceOf(readChanges(stored), page),

  trash: ({ lists, edits, page }: { lists: string[]; edits: DeletingEdit[]; page: PageQuery }) =>
    sliceOf(listTrash(lists, findDeletions(edits)), page),

  /** Edits as one, which is never listed. */
  digest: ({ edits }: { edits: Uint8Array }) => editContent(undefined, netChangesIn(edits).all),

  /** The stored files that the scene needs, or that its edits name. */
  files({ copy }: { copy: SceneCopy }) {
    const hashes = new Set(filesOf(sceneNow(copy)))
    for (const { changes } of editsIn(copy.edits)) {
      for (const { map, before, after } of changes) for (const hash of filesIn(map, [before, after])) hashes.add(hash)
    }
    return hashes
  },

  /** Erases what was deleted before a time or, without one, all that is in the trash. */
  purge: (
    { order, cause, untilMs = Infinity }: { order: EditOrder; cause: string; untilMs?: number },
    ask: AskRoom<DeletingEdit[]>,
  ) =>
    prepareEdit(order, ask, (scene, _guard, edits) => {
      const deletions = findDeletions(edits)
      const changes = changesToPurge(
        scene,
        inTrash(scene).filter((id) => (deletions.get(id)?.atMs ?? 0) < untilMs),
      )
      scene.write(changes)
      return { changes, cause, result: undefined }
    }),

  restore: ({ order, cause }: { order: EditOrder; cause: string }, ask: AskRoom<Uint8Array>) =>
    prepareEdit(order, ask, (scene, guard, edits) =>
      rewind(scene, guard, changesToRestore(scene, netChangesIn(edits)), [], cause),
    ),

  previewRevert({ copy, request }: { copy: SceneCopy; request: RevertRequest }) {
    const scene = sceneNow(copy)
    const { changes, conflicts } = planRevert(scene, copy.edits, request)
    return { actions: actionsOf(scene, changes), conflicts }
  },

  revert: ({ order, request }: { order: EditOrder; request: RevertRequest }, ask: AskRoom<Uint8Array>) =>
    prepareEdit(order, ask, (scene, guard, edits) => {
      const { changes, conflicts, whose } = planRevert(scene, edits, request)
      const cause = whose ? `Reverted changes by ${whose}` : 'Reverted one entity'
      return rewind(scene, guard, changes, conflicts, request.merge ? 'Took back a merge' : cause)
    }),
}

export type HistoryJobs = SceneJobs<typeof JOBS>

function planRevert(scene: Scene, edits: SceneCopy['edits'], { person, entity, merge }: RevertRequest) {
  if (merge !== undefined && !scene.value('merges', merge))
    throw new ManyhandsError('not-found', 'This scene has no such merge, or it has been taken back already.')
  const scope = entity && atOnce(Scope.of(scene, entity))
  if (scope && !scope.isKnown)
    throw new ManyhandsError('not-found', 'This scene has no such entity, nor has its trash.')

  const reverting = new Revert()
  let whose: string | undefined
  for (const { author, changes } of editsIn(edits)) {
    const isTheirs = person === undefined || author?.person === person
    const isCovered = scope ? scope.covers(changes) : () => true
    const isMeant = merge === undefined || changes.some(({ map, id }) => map === 'merges' && id === merge)
    const isChosen = (change: Change) => isTheirs && isMeant && isCovered(change)
    if (person !== undefined && isTheirs) whose = nameOfAuthor(author)
    reverting.keep(
      changes.filter((change) => !isChosen(change)),
      nameOfAuthor(author),
    )
    reverting.choose(changes.filter(isChosen))
  }
  return { ...reverting.plan(scene), whose }
}

/** An ordinary edit, all or nothing. */
function rewind(scene: Scene, guard: Guard, wanted: Change[], conflicts: Conflict[], cause: string) {
  const planned = plan(scene, [{ ...overwrite(cause, wanted), isRewind: true }], guard, { isSent: false })
  if (!planned.ok) throw new ManyhandsError(planned.code === 'locked' ? 'locked' : 'conflict', planned.message)
  const changes = allChangesOf(planned.step)
  scene.write(changes)
  return { changes, cause, result: { actions: actionsOf(scene, changes), conflicts } }
}
