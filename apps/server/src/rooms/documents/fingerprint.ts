import { createHash } from 'node:crypto'
import { MAP_NAMES } from '@manyhands/protocol'
import type * as Y from 'yjs'

/** Equal for two documents that hold the same values, in whatever order they came by them. */
export function fingerprint(doc: Y.Doc): string {
  const hash = createHash('sha256')
  for (const map of MAP_NAMES) {
    const values = doc.getMap(map)
    hash.update(JSON.stringify([...values.keys()].sort().map((id) => [id, values.get(id)])))
  }
  return hash.digest('hex')
}
