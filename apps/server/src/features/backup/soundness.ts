import { createHash } from 'node:crypto'
import type { Asset } from '@manyhands/protocol'
import { Scene } from '@manyhands/scene'
import type * as Y from 'yjs'
import { openDocument } from '../../rooms/documents/epochs.ts'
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

/**
 * `damaged` are the scenes that fail their checksums. `fileless` are placed models whose file the scene no longer has: it
 * is withdrawn if the edit that places it takes over 30 days to arrive.
 */
export async function findFaults(tx: Database) {
  const store = sqlDocumentStore((work) => work(tx))
  const [damaged, fileless]: [string[], { scene: string; sceneName: string; model: string }[]] = [[], []]
  for (const { id, name, deleted_at } of await tx.selectFrom('scenes').selectAll().execute()) {
    const doc = await store
      .load(id)
      .then(({ snapshot, updates }) => openDocument([snapshot, ...updates]))
      .catch(undefinedIfDamaged)
    if (!doc) damaged.push(id)
    if (!doc || deleted_at !== null) continue
    const given = await tx.selectFrom('scene_assets').select('hash').where('scene_id', '=', id).execute()
    const models = placedWithout(doc, new Set(given.map(({ hash }) => hash)))
    fileless.push(...models.map((model) => ({ scene: id, sceneName: name, model })))
  }
  return { damaged, fileless }
}

function placedWithout(doc: Y.Doc, hashes: ReadonlySet<string>) {
  const lacking = [...doc.getMap<Asset | null>('assets')].filter(([, asset]) => asset && !hashes.has(asset.hash))
  if (lacking.length === 0) return []
  const placed = new Set(new Scene(doc).all().map(({ content }) => content.kind === 'model' && content.asset))
  return lacking.flatMap(([id, asset]) => (asset && placed.has(id) ? asset.name : []))
}
