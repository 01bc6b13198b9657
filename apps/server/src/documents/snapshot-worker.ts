import { setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { verifiedSnapshot } from './snapshot.ts'

const LARGE_BYTES = 1024 * 1024
const LOW_PRIORITY = 10

const updates: Uint8Array[] = workerData
// A long fold can wait for the rooms. Only on Linux is a priority the thread's own, and not the whole process's.
if (process.platform === 'linux' && updates.reduce((sum, { length }) => sum + length, 0) > LARGE_BYTES) {
  try {
    setPriority(LOW_PRIORITY)
  } catch {
    // It is lower already, or a sandbox forbids the call.
  }
}

parentPort?.postMessage(verifiedSnapshot(updates))
