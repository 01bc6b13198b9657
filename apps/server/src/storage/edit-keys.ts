// An index of the edit log. Each edit has a key for every id that it changed, and another if it deleted anything.
import type { Database, Tables, Transact } from './tables.ts'
import { insertNew } from './writes.ts'

/** No id has a space. An edit of very many ids has this one key in their place, and is searched itself. */
const MANY = ' many'
export const DELETES = ' trashed'
const MAX_IDS = 200
/** A statement takes only so many parameters. */
const PER_STATEMENT = 500
const ROWS_PER_READ = 100

/** Gives the writes. */
export function indexEdits(
  tx: Database,
  edits: readonly Pick<Tables['edits'], 'scene_id' | 'number' | 'maps' | 'ids'>[],
) {
  const rows = edits.flatMap(({ scene_id, number, maps, ids }) => {
    const words = ids.split(' ', MAX_IDS + 3).filter((word) => word !== '')
    const keys = [...(words.length > MAX_IDS ? [MANY] : words), ...(maps.includes(' trashed ') ? [DELETES] : [])]
    return keys.map((key) => ({ scene_id, key, number }))
  })
  return insertNew(tx, 'edit_keys', rows)
}

/** The edits before a number that changed any of some ids, newest first. */
export async function* editsTouching(
  transact: Transact,
  scene: string,
  ids: ReadonlySet<string>,
  before = Number.MAX_SAFE_INTEGER,
) {
  const keys = [MANY, ...ids]
  for (let last = before; ; ) {
    const numbers = await latestWith(transact, scene, keys, last)
    for (const number of numbers) {
      last = number
      // One at a time, since each may be large.
      const row = await transact((tx) =>
        tx
          .selectFrom('edits')
          .select(['number', 'made_at', 'person', 'author', 'cause', 'actions', 'ids'])
          .where((each) => each.and({ scene_id: scene, number }))
          .executeTakeFirst(),
      )
      if (row && listsAny(row.ids, ids)) yield row
    }
    if (numbers.length < ROWS_PER_READ) return
  }
}

async function latestWith(transact: Transact, scene: string, keys: readonly string[], before: number) {
  const numbers = new Set<number>()
  for (let at = 0; at < keys.length; at += PER_STATEMENT) {
    const rows = await transact((tx) =>
      tx
        .selectFrom('edit_keys')
        .select('number')
        .distinct()
        .where('scene_id', '=', scene)
        .where('key', 'in', keys.slice(at, at + PER_STATEMENT))
        .where('number', '<', before)
        .orderBy('number', 'desc')
        .limit(ROWS_PER_READ)
        .execute(),
    )
    for (const { number } of rows) numbers.add(number)
  }
  return [...numbers].sort((a, b) => b - a).slice(0, ROWS_PER_READ)
}

const listsAny = (list: string, ids: ReadonlySet<string>) =>
  ids.size === 1 ? list.includes(` ${[...ids][0]} `) : list.split(' ').some((id) => ids.has(id))
