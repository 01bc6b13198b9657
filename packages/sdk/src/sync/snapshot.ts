import { unpackUpdates } from '@manyhands/protocol'
import * as Y from 'yjs'

/** The document that the snapshot route's answer makes up. */
export function openSnapshot(bytes: ArrayBuffer): Y.Doc {
  const doc = new Y.Doc()
  doc.transact(() => {
    for (const update of unpackUpdates(new Uint8Array(bytes))) Y.applyUpdate(doc, update)
  })
  return doc
}
