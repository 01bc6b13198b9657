import { parentPort, workerData } from 'node:worker_threads'
import { verifiedSnapshot } from './snapshot.ts'

parentPort?.postMessage(verifiedSnapshot(workerData))
