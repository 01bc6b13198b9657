import { createHash } from 'node:crypto'
import type { Blobs } from '../../storage/blobs.ts'
import { sqlDocumentStore } from '../../storage/sql-document-store.ts'
import type { Database } from '../../storage/tables.ts'

/** Undefined for a model that is missing or damaged. */
export async function soundModel(blobs: Blobs, hash: string) {
  const bytes = (await blobs.has(hash)) && (await blobs.read(hash))
  return bytes && createHash('sha256').update(bytes).digest('hex') === hash ? bytes : undefined
}

/** The database's own errors have a code, and are no sign of a damaged scene. */
export const undefinedIfDamaged = (error: NodeJS.ErrnoException) => (error.code ? Promise.reject(error) : undefined)

/** Those that fail their checksums. */
export async function damagedScenes(tx: Database) {
  const store = sqlDocumentStore((work) => work(tx))
  const damaged = []
  for (const { id } of await tx.selectFrom('scenes').select('id').execute()) {
    if (!(await store.load(id).catch(undefinedIfDamaged))) damaged.push(id)
  }
  return damaged
}
