import { ZipWriter } from '@zip.js/zip.js'
import manifest from '../../../../../package.json' with { type: 'json' }
import type { Blobs } from '../../storage/blobs.ts'
import { SCHEMA_VERSION } from '../../storage/migrate.ts'
import type { Storage } from '../../storage/storage.ts'
import { type Database, transactOn } from '../../storage/tables.ts'
import { streamOf } from './archive.ts'
import * as format from './format.ts'
import { findFaults, soundModel } from './soundness.ts'
import { rowsOf } from './tables.ts'

/** Writes everything as it was at one moment, while people go on editing. `lost` lists models that the store lacks. */
export async function writeBackup({ db, blobs }: Storage, output: WritableStream<Uint8Array>) {
  const zip = new ZipWriter(output, { useWebWorkers: false, level: 1 })
  const madeAt = new Date().toISOString()
  const rows = {} as Record<format.TableName, number>

  const { given, deleted, faults } = await transactOn(db)(async (tx) => {
    for (const table of format.TABLE_NAMES) rows[table] = await addTable(zip, tx, table)
    const given = await tx.selectFrom('scene_assets').select('hash').distinct().orderBy('hash').execute()
    const deleted = await tx.selectFrom('scenes').select('id').where('deleted_at', 'is not', null).execute()
    return { given, deleted: deleted.length, faults: await findFaults(tx) }
  }, 'one moment')

  // A model never changes, and is stored before any scene is given it.
  const [assets, lost]: [string[], string[]] = [[], []]
  for (const { hash } of given) ((await addAsset(zip, blobs, hash)) ? assets : lost).push(hash)

  const contents: format.Manifest = {
    manyhandsBackup: format.BACKUP_FORMAT,
    schema: SCHEMA_VERSION,
    madeBy: manifest.version,
    madeAt,
    rows,
    assets,
  }
  await zip.add(format.MANIFEST, streamOf([Buffer.from(JSON.stringify(contents, null, 2))]))
  await zip.close()
  return { counts: { scenes: rows.scenes - deleted, deleted, models: assets.length }, lost, ...faults }
}

async function addTable(zip: ZipWriter<unknown>, tx: Database, table: format.TableName) {
  let count = 0
  async function* lines() {
    for await (const row of rowsOf(tx, table)) {
      count++
      yield Buffer.from(format.writeRow(row))
    }
  }
  await zip.add(format.tableFile(table), streamOf(lines()))
  return count
}

/** One lost model must not keep everything else from being backed up. */
async function addAsset(zip: ZipWriter<unknown>, blobs: Blobs, hash: string) {
  const bytes = await soundModel(blobs, hash)
  if (!bytes) return false
  await zip.add(format.assetFile(hash), streamOf([bytes]), { level: 0 })
  return true
}
