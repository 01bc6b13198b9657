import * as Y from 'yjs'
import { runWorker } from '../run-worker.ts'
import { fingerprint } from './fingerprint.ts'

/** Loads a snapshot from scratch, and gives the fingerprint of what it holds. */
export type ReadBack = (snapshot: Uint8Array) => Promise<string>

const WORKER_TIMEOUT_MS = 120_000

/** Loading a large scene takes seconds, which the rooms' thread cannot spare. */
export const readBackInWorker: ReadBack = (snapshot) =>
  runWorker('./documents/snapshot-worker.ts', { workerData: snapshot }, WORKER_TIMEOUT_MS)

/** The document as it is at the moment of the call, proven to load with the same values. */
export async function verifiedSnapshot(doc: Y.Doc, readBack: ReadBack): Promise<Uint8Array> {
  const [snapshot, expected] = [Y.encodeStateAsUpdate(doc), fingerprint(doc)]
  if ((await readBack(snapshot)) !== expected)
    throw new Error('A snapshot did not load as the scene that it was made of.')
  return snapshot
}
