import { nowMs } from '../../base/clock.ts'
import type { Database, Tables } from '../../storage/tables.ts'

export type SideRow = Tables['branch_sides']

/** What each side of a branch has changed, and what each merge between them carried. */
export class BranchStore {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  side(scene_id: string, branch_id: string) {
    const sides = this.#db.selectFrom('branch_sides').selectAll()
    return sides.where((row) => row.and({ scene_id, branch_id })).executeTakeFirst()
  }

  /** The branches of which a scene is a side: its own, or itself. */
  async branchesAround(scene: string) {
    const rows = await this.#db.selectFrom('branch_sides').select('branch_id').where('scene_id', '=', scene).execute()
    return rows.map(({ branch_id }) => branch_id)
  }

  /** Any node may do this at any time. The one that has read furthest wins. */
  async saveSide({ scene_id, branch_id, ...progress }: SideRow) {
    await this.#db
      .insertInto('branch_sides')
      .values({ scene_id, branch_id, ...progress })
      .onConflict((conflict) =>
        conflict
          .columns(['scene_id', 'branch_id'])
          .doUpdateSet(progress)
          .where('branch_sides.through_edit', '<', progress.through_edit),
      )
      .execute()
  }

  /** In both directions, oldest first. */
  merges(branch: string) {
    const merges = this.#db.selectFrom('merges').select(['id', 'changes']).where('branch_id', '=', branch)
    return merges.orderBy('number').orderBy('id').execute()
  }

  /** It counts for nothing until an edit of its scene names it. */
  async addMerge(merge: Omit<Tables['merges'], 'number'>) {
    const earlier = this.#db.selectFrom('merges').select('number').where('branch_id', '=', merge.branch_id)
    const last = await earlier.orderBy('number', 'desc').limit(1).executeTakeFirst()
    await this.#db
      .insertInto('merges')
      .values({ ...merge, number: (last?.number ?? 0) + 1 })
      .execute()
  }

  async setArchived(branch: string, isArchived: boolean) {
    const archived_at = isArchived ? nowMs() : null
    await this.#db.updateTable('scenes').set({ archived_at }).where('id', '=', branch).execute()
  }

  /** Lets one side read every file that the other can. */
  async shareFiles(from: string, to: string) {
    const givenTo = (scene: string) => this.#db.selectFrom('scene_assets').where('scene_id', '=', scene)
    const given = givenTo(from).select(({ val }) => [val(to).as('scene_id'), 'hash', val(nowMs()).as('created_at')])
    await this.#db
      .insertInto('scene_assets')
      .columns(['scene_id', 'hash', 'created_at'])
      .expression(given)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }

  /** What a scene kept for branches that have been erased. */
  async forgetErased() {
    for (const table of ['branch_sides', 'merges'] as const) {
      await this.#db
        .deleteFrom(table)
        .where('branch_id', 'not in', this.#db.selectFrom('scenes').select('id'))
        .execute()
    }
  }
}

/** Within the transaction that makes a scene. It is its parent as one edit left that, with the same files and libraries. */
export async function makeBranch(tx: Database, branch: string, parent: string, edit: number) {
  const store = new BranchStore(tx)
  await tx.updateTable('scenes').set({ parent_id: parent }).where('id', '=', branch).execute()
  const unchanged = { branch_id: branch, changes: Buffer.from('[]') }
  await store.saveSide({ ...unchanged, scene_id: parent, through_edit: edit })
  await store.saveSide({ ...unchanged, scene_id: branch, through_edit: 0 })
  await store.shareFiles(parent, branch)
  for (const link of await tx.selectFrom('libraries').selectAll().where('scene_id', '=', parent).execute()) {
    await tx
      .insertInto('libraries')
      .values({ ...link, scene_id: branch })
      .execute()
  }
}
