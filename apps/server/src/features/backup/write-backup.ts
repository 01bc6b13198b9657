import { ZipWriter } from '@zip.js/zip.js'
import { type Kysely, sql } from 'kysely'
import manifest from '../../../../../package.json' with { type: 'json' }
import type { Blobs } from '../../storage/blobs.ts'
import type { Storage } from '../../storage/storage.ts'
import { type Database, transactOn } from '../../storage/tables.ts'
import { streamOf } from './archive.ts'
import * as format from './format.ts'
import { damagedScenes, soundModel } from './soundness.ts'

/** A snapshot or a batch may run to many megabytes. */
const rowsPerRead = (table: format.TableName) => (table === 'snapshots' ? 1 : 100)

/** Writes everything as it was at one moment, while people go on editing. `lost` lists models that the store lacks. */
export async function writeBackup({ db, blobs }: Storage, output: WritableStream<Uint8Array>) {
  const zip = new ZipWriter(output, { useWebWorkers: false, level: 1 })
  const madeAt = new Date().toISOString()
  const rows = {} as format.Manifest['rows']

  const { given, damaged } = await transactOn(db)(async (tx) => {
    for (const table of format.TABLE_NAMES) rows[table] = await addTable(zip, tx, table)
    const given = await tx.selectFrom('scene_assets').select('hash').distinct().orderBy('hash').execute()
    return { given, damaged: await damagedScenes(tx) }
  }, 'one moment')

  // A model never changes, and is stored before any scene is given it.
  const [assets, lost]: [string[], string[]] = [[], []]
  for (const { hash } of given) ((await addAsset(zip, blobs, hash)) ? assets : lost).push(hash)

  const contents: format.Manifest = {
    manyhandsBackup: format.BACKUP_FORMAT,
    madeBy: manifest.version,
    madeAt,
    rows,
    assets,
  }
  await zip.add(format.MANIFEST, streamOf([Buffer.from(JSON.stringify(contents, null, 2))]))
  await zip.close()
  return { contents, lost, damaged }
}

async function addTable(zip: ZipWriter<unknown>, tx: Database, table: format.TableName) {
  let count = 0
  async function* lines() {
    for await (const page of pagesOf(tx as unknown as Kysely<Record<string, format.Row>>, table)) {
      count += page.length
      yield Buffer.from(page.map(format.writeRow).join(''))
    }
  }
  await zip.add(format.tableFile(table), streamOf(lines()))
  return count
}

async function* pagesOf(tx: Kysely<Record<string, format.Row>>, table: format.TableName) {
  const key: string[] = format.TABLE_KEYS[table]
  const columns = sql.join(key.map((column) => sql.ref(column)))
  let all = tx.selectFrom(table).selectAll().orderBy(columns).limit(rowsPerRead(table))
  if (table === 'settings') all = all.where('name', 'not in', format.LOCAL_SETTINGS)

  let page: format.Row[] = await all.execute()
  while (page.length > 0) {
    yield page
    const last = sql.join(key.map((column) => page.at(-1)?.[column]))
    page = await all.where(sql<boolean>`(${columns}) > (${last})`).execute()
  }
}

/** One lost model must not keep everything else from being backed up. */
async function addAsset(zip: ZipWriter<unknown>, blobs: Blobs, hash: string) {
  const bytes = await soundModel(blobs, hash)
  if (!bytes) return false
  await zip.add(format.assetFile(hash), streamOf([bytes]), { level: 0 })
  return true
}
