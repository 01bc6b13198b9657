import { ManyhandsError } from '@manyhands/protocol'
import { serveJobs } from '../../../base/jobs.ts'
import { meshoptReady } from '../models/accessors.ts'
import { JOBS } from './jobs.ts'

meshoptReady.then(() => serveJobs(JOBS, explain))

function explain(error: unknown) {
  const isTooDeep = error instanceof RangeError && /call stack/.test(error.message)
  return isTooDeep ? new ManyhandsError('bad-model', 'The file’s JSON nests too deeply.') : error
}
