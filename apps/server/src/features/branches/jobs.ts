import * as Y from 'yjs'
import { type SceneCopy, sceneThen } from '../../rooms/elsewhere/scene-copy.ts'
import type { SceneJobs } from '../../rooms/scene-jobs.ts'

export const JOBS = {
  /** With the trash, from which either side may bring something back. */
  branch({ copy }: { copy: SceneCopy }) {
    const { doc } = sceneThen(copy)
    for (const map of ['title', 'merges']) doc.getMap(map).clear()
    return Y.encodeStateAsUpdate(doc)
  },
}

export type BranchJobs = SceneJobs<typeof JOBS>
