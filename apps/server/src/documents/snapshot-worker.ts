import { parentPort, workerData } from 'node:worker_threads'
import { openDocument } from './epochs.ts'
import { fingerprint } from './fingerprint.ts'

parentPort?.postMessage(fingerprint(openDocument([workerData])))
