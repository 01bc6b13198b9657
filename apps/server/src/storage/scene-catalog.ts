import { LIMITS, ManyhandsError, type PageQuery, RETENTION_DAYS, randomId } from '@manyhands/protocol'
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely'
import * as Y from 'yjs'
import { DAY_MS, nowMs } from '../base/clock.ts'
import { giveAssets } from './asset-store.ts'
import { readDatedPage } from './pages.ts'
import { noteErased } from './revocations.ts'
import { writeSnapshot } from './snapshots.ts'
import type { Database, Tables } from './tables.ts'

interface Original {
  id: string
  hashes: readonly string[]
  thumbnail?: boolean
  /** Writes more, in the transaction that makes the copy. */
  finish?(tx: Database, copy: string): Promise<void>
}

/** Each that is given narrows a list. `family` is a scene and its branches. */
export interface SceneFilter {
  id?: string
  owner_id?: string
  parent_id?: string
  family?: string
  where?(row: ExpressionBuilder<Tables, 'scenes'>): Expression<SqlBool>
}

const matching =
  ({ family, where, ...columns }: SceneFilter) =>
  (row: ExpressionBuilder<Tables, 'scenes'>) =>
    row.and([
      row.and(columns),
      ...(family ? [row.or({ id: family, parent_id: family })] : []),
      ...(where ? [where(row)] : []),
    ])

/** Which scenes there are. */
export class SceneCatalog {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /**
   * A scene has a snapshot from its first moment, so one that lacks it is damaged, not empty.
   * A copy may read the listed files of its `original`. `models` are stored already.
   */
  async create(
    name: string,
    doc: Y.Doc | Uint8Array,
    owner: string | null,
    original?: Original,
    models: readonly { hash: string }[] = [],
  ): Promise<string> {
    const [id, now] = [randomId(), nowMs()]
    const bytes = doc instanceof Uint8Array ? doc : Y.encodeStateAsUpdate(doc)
    await this.#db.transaction().execute(async (tx) => {
      await checkRoomForScene(tx, owner)
      await tx.insertInto('scenes').values({ id, name, created_at: now, changed_at: now, owner_id: owner }).execute()
      await writeSnapshot(tx, id, bytes, 0)
      await giveAssets(tx, id, models)
      if (original?.hashes.length) await copyAssetRights(tx, original.id, id, original.hashes)
      if (original?.thumbnail) await copyThumbnail(tx, original.id, id)
      await original?.finish?.(tx, id)
    })
    return id
  }

  async rename(id: string, name: string) {
    await this.#db.updateTable('scenes').set({ name, changed_at: nowMs() }).where('id', '=', id).execute()
  }

  /** Nothing is erased yet. Deleting it again does not change its date. */
  async delete(id: string) {
    const scene = this.#db.updateTable('scenes').where('id', '=', id).where('deleted_at', 'is', null)
    await scene.set({ deleted_at: nowMs() }).execute()
  }

  async undelete(id: string) {
    await this.#db.updateTable('scenes').set({ deleted_at: null }).where('id', '=', id).execute()
  }

  /** Its document, history, links, thumbnail and rights to assets go with it. */
  async erase(id: string) {
    await this.#db.transaction().execute(async (tx) => {
      await noteErased(tx, id)
      await tx.deleteFrom('scenes').where('id', '=', id).execute()
    })
  }

  async eraseDeleted(beforeMs: number) {
    await this.#db.transaction().execute(async (tx) => {
      for (const { id } of await tx.selectFrom('scenes').select('id').where('deleted_at', '<', beforeMs).execute()) {
        await noteErased(tx, id)
      }
      await tx.deleteFrom('scenes').where('deleted_at', '<', beforeMs).execute()
    })
  }

  /** The latest deletion first. */
  async listDeleted(only: SceneFilter) {
    const rows = await this.#db
      .selectFrom('scenes')
      .select(['id', 'name', 'deleted_at'])
      .where(matching(only))
      .where('deleted_at', 'is not', null)
      .$narrowType<{ deleted_at: number }>()
      .orderBy('deleted_at', 'desc')
      .orderBy('id')
      .execute()
    return rows.map(({ id, name, deleted_at }) => ({
      id,
      name,
      deletedAt: new Date(deleted_at).toISOString(),
      keptUntil: new Date(deleted_at + RETENTION_DAYS.deletedScene * DAY_MS).toISOString(),
    }))
  }

  /** Lets one scene read some of another's assets: all of them or, if the lender lacks one, none. */
  lendAssets(lender: string, borrower: string, hashes: readonly string[]): Promise<boolean> {
    return this.#db.transaction().execute(async (tx) => {
      const owned = await assetRights(tx, lender, hashes).select('hash').execute()
      if (owned.length < new Set(hashes).size) return false
      await copyAssetRights(tx, lender, borrower, hashes)
      return true
    })
  }

  /** Deleted or not. */
  find(id: string) {
    return this.#db.selectFrom('scenes').selectAll().where('id', '=', id).executeTakeFirst()
  }

  /** Whether it is there, and not deleted. */
  async isLive(id: string) {
    return (await this.find(id))?.deleted_at === null
  }

  /** Oldest first, without the deleted. */
  async list(only: SceneFilter = {}) {
    return (await this.#listed(only).orderBy('created_at').orderBy('id').execute()).map(toListed)
  }

  /** A page of that list. */
  async page(only: SceneFilter, page: PageQuery) {
    const { rows, next } = await readDatedPage(this.#listed(only), page, 'oldest')
    return { scenes: rows.map(toListed), next }
  }

  #listed(only: SceneFilter) {
    return this.#db
      .selectFrom('scenes')
      .leftJoin('thumbnails', 'thumbnails.scene_id', 'scenes.id')
      .selectAll('scenes')
      .select(({ selectFrom }) => [
        'thumbnails.type as thumbnail_type',
        'thumbnails.saved_at as thumbnail_at',
        selectFrom('batches')
          .select('saved_at')
          .whereRef('batches.scene_id', '=', 'scenes.id')
          .orderBy('batch', 'desc')
          .limit(1)
          .as('saved_at'),
      ])
      .where(matching(only))
      .where('deleted_at', 'is', null)
  }
}

type ListedRow = Tables['scenes'] & {
  saved_at: number | null
  thumbnail_type: string | null
  thumbnail_at: number | null
}

const toListed = ({ id, name, created_at, changed_at, saved_at, thumbnail_type, thumbnail_at, ...row }: ListedRow) => ({
  id,
  name,
  ownerId: row.owner_id,
  parent: row.parent_id ?? undefined,
  archived: row.archived_at !== null,
  createdAt: new Date(created_at).toISOString(),
  changedAt: new Date(Math.max(changed_at, saved_at ?? 0)).toISOString(),
  hasThumbnail: thumbnail_type !== null,
  /** An older one may show what has since been deleted. */
  isThumbnailCurrent: (thumbnail_at ?? 0) >= Math.max(changed_at, saved_at ?? 0),
})

async function checkRoomForScene(tx: Database, owner: string | null) {
  const last = tx
    .selectFrom('scenes')
    .select('id')
    .where('owner_id', '=', owner)
    .limit(1)
    .offset(LIMITS.scenesPerMember - 1)
  if (!(await last.executeTakeFirst())) return
  const most = LIMITS.scenesPerMember.toLocaleString('en')
  throw new ManyhandsError('conflict', `One person may own ${most} scenes. Delete some for good first.`)
}

const assetRights = (db: Database, scene: string, only: readonly string[]) =>
  db.selectFrom('scene_assets').where('scene_id', '=', scene).where('hash', 'in', only)

const copyAssetRights = (db: Database, from: string, to: string, only: readonly string[]) =>
  db
    .insertInto('scene_assets')
    .columns(['scene_id', 'hash', 'created_at'])
    .expression(
      assetRights(db, from, only).select(({ val }) => [val(to).as('scene_id'), 'hash', val(nowMs()).as('created_at')]),
    )
    // An old right that is not yet used again would be withdrawn.
    .onConflict((conflict) => conflict.columns(['scene_id', 'hash']).doUpdateSet({ created_at: nowMs() }))
    .execute()

const copyThumbnail = (db: Database, from: string, to: string) =>
  db
    .insertInto('thumbnails')
    .columns(['scene_id', 'type', 'bytes', 'saved_at'])
    .expression(
      db
        .selectFrom('thumbnails')
        .select(({ val }) => [val(to).as('scene_id'), 'type', 'bytes', val(nowMs()).as('saved_at')])
        .where('scene_id', '=', from),
    )
    .execute()
