import { parentPort } from 'node:worker_threads'
import { ManyhandsError } from '@manyhands/protocol'
import { meshoptReady } from '../models/accessors.ts'
import { JOBS, type JobName } from './jobs.ts'
import { type Answer, transferable } from './messages.ts'

parentPort?.on('message', async ({ name, input }: { name: JobName; input: never }) => {
  await meshoptReady
  const answer: Answer = await JOBS[name](input).then((output) => ({ output }), explain)
  parentPort?.postMessage(answer, [...transferable(answer)])
})

/** Any other error is a bug, and ends the thread. */
function explain(error: unknown): Answer {
  if (error instanceof ManyhandsError) return { refusal: { code: error.code, message: error.message } }
  if (error instanceof RangeError && /call stack/.test(error.message)) {
    return { refusal: { code: 'bad-model', message: 'The file’s JSON nests too deeply.' } }
  }
  throw error
}
