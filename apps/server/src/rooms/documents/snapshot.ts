import { lengthPrefix } from '@manyhands/protocol'
import * as Y from 'yjs'
import { inSlices, joinBytes } from '../../base/slices.ts'
import { runWorker } from '../../base/workers.ts'
import { openDocument, rebuildDocument } from './epochs.ts'
import { fingerprint } from './fingerprint.ts'

/**
 * Nobody waits for `compact`, and a room that is about to be rebuilt waits for `compact-now`. `rebuild` gives the same
 * values under a new epoch. `send` is for a stock client, and is never stored.
 */
export type CompactPurpose = 'compact' | 'compact-now' | 'rebuild' | 'send'

/** Makes one snapshot of a document's updates, or rejects. */
export type Compact = (updates: readonly Uint8Array[], purpose: CompactPurpose) => Promise<Uint8Array>

const WORKER_TIMEOUT_MS = 300_000

export const compactHere = (updates: readonly Uint8Array[], purpose: CompactPurpose) =>
  snapshotOf(openDocument(updates), purpose)

/** Throws unless a snapshot that is to be stored is proven to load, and with the same values. */
export function snapshotOf(doc: Y.Doc, purpose: CompactPurpose): Uint8Array {
  const snapshot = Y.encodeStateAsUpdate(purpose === 'rebuild' ? rebuildDocument(doc) : doc)
  if (purpose !== 'send' && fingerprint(openDocument([snapshot])) !== fingerprint(doc)) {
    throw new Error('A snapshot did not load as the scene that it was made of.')
  }
  return snapshot
}

/** For a large scene it takes seconds, which the rooms' thread cannot spare. */
export const compactInWorker: Compact = async (updates, purpose) => {
  const packed = await inSlices(joinBytes(updates.flatMap((update) => [lengthPrefix(update), update])))
  const options = { workerData: { packed, purpose }, transferList: [packed.buffer as ArrayBuffer] }
  return runWorker('rooms/documents/snapshot-worker.ts', options, WORKER_TIMEOUT_MS)
}
