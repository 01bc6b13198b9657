import { setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { unpackUpdates } from '@manyhands/protocol'
import { transferable } from '../../base/jobs.ts'
import { type CompactPurpose, compactHere } from './snapshot.ts'

const LARGE_BYTES = 1024 * 1024
const LOW_PRIORITY = 10

/** Only on Linux is a priority the thread's own, and not the whole process's. */
function yieldToRooms() {
  try {
    if (process.platform === 'linux') setPriority(LOW_PRIORITY)
  } catch {
    // It is lower already, or a sandbox forbids the call.
  }
}

const { packed, purpose }: { packed: Uint8Array; purpose: CompactPurpose } = workerData
if (purpose === 'compact' && packed.length > LARGE_BYTES) yieldToRooms()
const snapshot = compactHere(unpackUpdates(packed), purpose)
parentPort?.postMessage(snapshot, [...transferable(snapshot)])
