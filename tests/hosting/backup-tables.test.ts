// A table or a column that a backup forgets would be lost in silence. These fail until a new one is carried.
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { backUpTo, restoreFrom } from '@manyhands/server/features/backup/backup-files.ts'
import { LOCAL_SETTINGS } from '@manyhands/server/features/backup/tables.ts'
import { createDocument } from '@manyhands/server/rooms/documents/epochs.ts'
import { writeSnapshot } from '@manyhands/server/storage/snapshots.ts'
import { openStorage } from '@manyhands/server/storage/storage.ts'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { openStudio } from '../support/studio.ts'
import { liveIn } from './support/lived-in.ts'
import { scratchFolder } from './support/operator.ts'

/** What only the running processes, or this store of models, can know. And no restore is to sign anyone in. */
const NOT_BACKED_UP = ['nodes', 'room_leases', 'own_assets', 'sessions']
/** Every other table has rows for a scene, which `restore --scene` must bring. */
const OF_NO_SCENE = ['settings', 'revocations', 'members']

/** Every row of every table that the database itself lists. */
async function tablesIn(data) {
  const { db, close } = await openStorage({ data })
  const tables = {}
  for (const { name } of await db.introspection.getTables()) {
    if (!NOT_BACKED_UP.includes(name)) tables[name] = await db.selectFrom(name).selectAll().execute()
  }
  await close()
  tables.settings = tables.settings.filter(({ name }) => !LOCAL_SETTINGS.includes(name))
  return tables
}

/** A restore writes each document anew, as one snapshot. Other tests compare the documents. */
function comparable({ snapshots, snapshot_pieces, batches, scenes, ...rest }) {
  const tables = { ...rest, scenes: scenes.map(({ changed_at, ...scene }) => scene) }
  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort()
  return Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, sorted(rows)]))
}

async function livedIn() {
  const [studio, folder] = [await openStudio(), await scratchFolder()]
  ;(await liveIn(studio)).room.close()
  const large = await studio.createScene('Large, and deleted')
  const doc = createDocument()
  doc.getMap('properties').set('long', JSON.stringify({ text: 'x'.repeat(17_000_000) }))
  await writeSnapshot(studio.server.parts.db, large, Y.encodeStateAsUpdate(doc), 0)
  await studio.request('DELETE', `/api/scenes/${large}`)
  await studio.stop()
  const file = join(folder, 'backup.zip')
  await backUpTo(file, { data: studio.folder })
  return { studio, file, data: join(folder, 'data'), original: await tablesIn(studio.folder) }
}

test('every table and column is carried through a backup', async () => {
  const { file, data, original } = await livedIn()
  const unused = Object.entries(original).flatMap(([table, rows]) =>
    rows.length === 0
      ? table
      : Object.keys(rows[0]).flatMap((column) =>
          rows.every((row) => row[column] === null) ? `${table}.${column}` : [],
        ),
  )
  expect(unused, 'Have liveIn() put a value in these').toEqual([])

  expect(await restoreFrom(file, { data }, {})).toMatchObject({ damaged: [] })

  const restored = await tablesIn(data)
  expect(comparable(restored)).toEqual(comparable(original))
  expect(restored.snapshot_pieces).toHaveLength(1)
})

test('every table of a scene is carried by `restore --scene`', async () => {
  const { studio, file, data, original } = await livedIn()
  const { db, close } = await openStorage({ data: studio.folder })
  await db.deleteFrom('scenes').where('id', '=', studio.scene).execute()
  await close()

  await restoreFrom(file, { data: studio.folder }, { scene: studio.scene })
  await restoreFrom(file, { data }, { scene: studio.scene })

  expect(comparable(await tablesIn(studio.folder))).toEqual(comparable(original))
  const empty = Object.entries(comparable(await tablesIn(data))).flatMap(([name, rows]) => (rows.length ? [] : name))
  expect(empty.filter((name) => !OF_NO_SCENE.includes(name))).toEqual([])
})

test.each(['schema-3', 'schema-4', 'release-0.1.0', 'release-0.2.0'])(
  'the backup of %s comes out just as its data folder does',
  async (version) => {
    const [migrated, restored] = [await scratchFolder(), await scratchFolder()]
    const written = (path) => join(import.meta.dirname, '../fixtures', version, path)
    await cp(written('data'), migrated, { recursive: true })

    await restoreFrom(written('backup.zip'), { data: restored }, {})

    expect(comparable(await tablesIn(restored))).toEqual(comparable(await tablesIn(migrated)))
  },
)
