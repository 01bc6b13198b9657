import * as Y from 'yjs'
import { runWorker } from '../workers.ts'
import { openDocument } from './epochs.ts'
import { fingerprint } from './fingerprint.ts'

/** A snapshot is proven, unless it is only to be sent. People are waiting for it, unless it is for a compaction. */
export type FoldPurpose = 'compact' | 'rebuild' | 'send'

/** Makes one snapshot of a document's updates, or rejects. */
export type Fold = (updates: readonly Uint8Array[], purpose: FoldPurpose) => Promise<Uint8Array>

const WORKER_TIMEOUT_MS = 300_000

/** Throws unless the snapshot is proven to load, and with the same values. */
export function verifiedSnapshot(updates: readonly Uint8Array[]): Uint8Array {
  const doc = openDocument(updates)
  const snapshot = Y.encodeStateAsUpdate(doc)
  if (fingerprint(openDocument([snapshot])) !== fingerprint(doc)) {
    throw new Error('A snapshot did not load as the scene that it was made of.')
  }
  return snapshot
}

/** For a large scene it takes seconds, which the rooms' thread cannot spare. */
export const foldInWorker: Fold = (updates, purpose) =>
  runWorker('./documents/snapshot-worker.ts', { workerData: { updates, purpose } }, WORKER_TIMEOUT_MS)
