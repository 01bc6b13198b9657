// What reads a whole scene or a long run of its edits, and so is done off the rooms' thread.
import { MAP_NAMES, type Slot } from '@manyhands/protocol'
import { changesBetween, originOf, Side } from '@manyhands/scene/branches'
import * as Y from 'yjs'
import { type AskRoom, type EditOrder, prepareEdit } from '../../rooms/elsewhere/prepared-edit.ts'
import { type SceneCopy, sceneNow, sceneThen } from '../../rooms/elsewhere/scene-copy.ts'
import type { SceneJobs } from '../../rooms/scene-jobs.ts'
import {
  bytesOf,
  lineageIn,
  type MergeOrder,
  planMerge,
  reviewMerge,
  type StoredLineage,
  type StoredSide,
  sideOf,
} from './merging.ts'

export const JOBS = {
  /** With the trash, from which either side may bring something back. */
  branch({ copy }: { copy: SceneCopy }) {
    const { doc } = sceneThen(copy)
    for (const map of ['title', 'merges']) doc.getMap(map).clear()
    return Y.encodeStateAsUpdate(doc)
  },

  catchUp: (side: StoredSide) => bytesOf(sideOf(side)),

  /** A parent's side, by comparing that scene with what its branch began as. */
  recover({ parent, branch, side }: { parent: SceneCopy; branch: SceneCopy; side: Uint8Array }) {
    const [now, origin] = [sceneNow(parent), originOf(sceneNow(branch), sideOf({ changes: side }))]
    const slots = MAP_NAMES.flatMap((map) =>
      [...new Set([...now.ids(map), ...origin.ids(map)])].map((id): Slot => ({ map, id })),
    )
    const recovered = new Side()
    recovered.add(changesBetween(origin, now, slots), null)
    return bytesOf(recovered)
  },

  review: ({ copy, merge, stored }: { copy: SceneCopy; merge: MergeOrder; stored: StoredLineage }) =>
    reviewMerge(sceneNow(copy), merge, lineageIn(stored)),

  merge: ({ order, merge }: { order: EditOrder; merge: MergeOrder }, ask: AskRoom<StoredLineage>) =>
    prepareEdit(order, ask, (scene, guard, stored) => {
      const { changes, cause, ...result } = planMerge(scene, guard, merge, lineageIn(stored))
      scene.write(changes)
      return { changes, cause, result }
    }),
}

export type BranchJobs = SceneJobs<typeof JOBS>
