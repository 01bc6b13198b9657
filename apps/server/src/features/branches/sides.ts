import type { BranchSide } from '@manyhands/protocol'
import type { Turn } from '../../base/fair-queue.ts'
import type { Core } from '../../http/plugin.ts'
import { SceneJobs } from '../../rooms/scene-jobs.ts'
import { BranchStore } from './branch-store.ts'
import { type BranchJobs, JOBS } from './jobs.ts'
import { type StoredLineage, weightOf } from './merging.ts'

/** Stored edits are deflated, and mostly repeat their authors. */
const SHORT_RUN_BYTES = 8 * 1024

type Parts = Pick<Core, 'db' | 'editLog' | 'history' | 'rooms' | 'threads'>

/** The ids of a branch and its parent. */
export type Pair = Record<BranchSide, string>

/** Reads what each side of a branch has changed. It needs only the database, so a side's room may be on any node. */
export class Sides {
  readonly jobs: BranchJobs
  readonly store: BranchStore
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
    this.jobs = new SceneJobs(JOBS, 'features/branches/branch-worker.ts', parts)
    this.store = new BranchStore(parts.db)
  }

  /** Puts a scene's edits where the thinning of its history cannot reach them. */
  async secure(turn: Turn) {
    for (const branch of await this.store.branchesAround(turn.scene)) await this.#catchUp(turn, turn.scene, branch, 0)
  }

  /** Does the long part of `read` beforehand, so that no room waits for it. */
  async prepare(turn: Turn, { parent, branch }: Pair) {
    for (const scene of [parent, branch]) await (await this.#parts.rooms.inMemory(scene))?.whenSaved()
    if (!(await this.store.side(parent, branch))) await this.#recover(turn, { parent, branch })
    for (const scene of [parent, branch]) await this.#catchUp(turn, scene, branch, SHORT_RUN_BYTES)
  }

  async read({ parent, branch }: Pair): Promise<StoredLineage> {
    const sides = { parent: await this.#read(parent, branch), branch: await this.#read(branch, branch) }
    // Last, since a merge's record is stored before the edit that names it.
    return { ...sides, merges: await this.store.merges(branch) }
  }

  async #read(scene: string, branch: string, through?: number) {
    for (let row = await this.store.side(scene, branch); row; ) {
      const { through_edit, changes } = row
      const edits = await this.#parts.history.editsAfter(scene, through_edit, through)
      row = await this.store.side(scene, branch)
      // Otherwise those edits may have been thinned while they were read.
      if (row?.through_edit === through_edit) return { changes, edits }
    }
    throw new Error(`The scene ${scene} has no record of the branch ${branch}.`)
  }

  async #catchUp(turn: Turn, scene: string, branch: string, unlessUnderBytes: number) {
    const { editLog } = this.#parts
    const through = (await editLog.lastUpTo(scene))?.number ?? 0
    const after = (await this.store.side(scene, branch))?.through_edit ?? through
    if (after >= through || (await editLog.bytesAfter(scene, after)) < unlessUnderBytes) return
    const side = await this.#read(scene, branch, through)
    const changes = await this.jobs.onBytes(turn, weightOf(side), (run) => run('catchUp', side))
    await this.store.saveSide({ scene_id: scene, branch_id: branch, through_edit: through, changes })
  }

  /** For a parent that was restored alone, from a backup that is older than the branch. */
  async #recover(turn: Turn, { parent, branch }: Pair) {
    const { history, editLog } = this.#parts
    const lastOf = async (scene: string) => (await editLog.lastUpTo(scene))?.number ?? 0
    for (;;) {
      const through = { parent: await lastOf(parent), branch: await lastOf(branch) }
      await this.#catchUp(turn, branch, branch, 0)
      const { changes: side } = await this.#read(branch, branch)
      const changes = await this.jobs.peek(turn, parent, async (run, copy) =>
        run('recover', { parent: copy, branch: await history.copyFromAnywhere(branch), side }),
      )
      if (through.parent === (await lastOf(parent)) && through.branch === (await lastOf(branch)))
        return this.store.saveSide({ scene_id: parent, branch_id: branch, through_edit: through.parent, changes })
    }
  }
}
