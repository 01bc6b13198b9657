import type { JobThreads } from '../../../base/job-threads.ts'
import type { JOBS } from './jobs.ts'

export const converterOn = (threads: JobThreads) =>
  threads.of<typeof JOBS>('features/gltf/conversion/conversion-worker.ts')
