// What passes between the rooms' thread and a thread that runs jobs.
import { once } from 'node:events'
import { parentPort } from 'node:worker_threads'
import { ManyhandsError } from '@manyhands/protocol'

/** How a job gets what only the rooms' thread can fetch, such as a stored model. One question at a time. */
export type Ask<Question, Answer> = (question: Question) => Promise<Answer>

/** Each takes and gives plain data. What is large should be bytes, which are handed over and not copied. */
export type Jobs = Record<string, (input: never, ask: never) => unknown>
export type Input<Job extends Jobs[string]> = Parameters<Job>[0]
export type Output<Job extends Jobs[string]> = Awaited<ReturnType<Job>>

/** An error loses its class and its fields between threads. */
export type Report = { output: unknown } | { refusal: Pick<ManyhandsError, 'code' | 'message'> } | { question: unknown }

/** All that a `*-worker.ts` has to do. Any error but a `ManyhandsError` is a bug, and ends the thread. */
export async function serveJobs(jobs: Jobs, explain = (error: unknown) => error) {
  const port = parentPort
  if (!port) return
  const exchange = async (report: Report) => {
    port.postMessage(report, [...transferable(report)])
    return (await once(port, 'message'))[0]
  }
  const run = async ({ name, input }: { name: string; input: never }): Promise<Report> => {
    try {
      return { output: await jobs[name]?.(input, ((question: unknown) => exchange({ question })) as never) }
    } catch (thrown) {
      const error = explain(thrown)
      if (error instanceof ManyhandsError) return { refusal: { code: error.code, message: error.message } }
      throw error
    }
  }
  for (let [job] = await once(port, 'message'); ; ) job = await exchange(await run(job))
}

/** The memory in a message that can be handed over instead of copied: that which one array has to itself. */
export function transferable(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (value instanceof Uint8Array) {
    if (value.buffer instanceof ArrayBuffer && value.length === value.buffer.byteLength) found.add(value.buffer)
  } else if (typeof value === 'object' && value !== null) {
    for (const inner of value instanceof Map ? value.values() : Object.values(value)) transferable(inner, found)
  }
  return found
}
