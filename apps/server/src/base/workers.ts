import { Worker, type WorkerOptions } from 'node:worker_threads'

const FROM_SOURCE = import.meta.url.endsWith('.ts')

export type WorkerSource = `${string}-worker.ts`

/**
 * Runs a module on a thread of its own.
 * `source` is its path in `src`. The build puts each worker beside the bundle, under its own name.
 */
export function startWorker(source: WorkerSource, options: WorkerOptions) {
  const url = new URL(FROM_SOURCE ? `../${source}` : source.replace(/^.*\/(.*)\.ts$/, './$1.js'), import.meta.url)
  const href = JSON.stringify(url.href)
  return FROM_SOURCE
    ? new Worker(`require('node:module').createRequire(${href})('tsx/cjs/api').require(${href}, ${href})`, {
        ...options,
        eval: true,
        execArgv: [],
      })
    : new Worker(url, options)
}

/** Resolves with the first message that a worker posts, and ends it. */
export function runWorker<Answer>(source: WorkerSource, options: WorkerOptions, timeoutMs: number) {
  const worker = startWorker(source, options)
  let timer: NodeJS.Timeout
  return new Promise<Answer>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`A worker took more than ${timeoutMs} ms.`)), timeoutMs)
    worker.on('message', resolve)
    worker.on('error', reject)
    worker.on('exit', (code) => reject(new Error(`A worker ended with code ${code}, and no answer.`)))
  }).finally(() => {
    clearTimeout(timer)
    worker.terminate()
  })
}
