// Loaded into each server under test, to say what it has used. It is JavaScript so that ours runs just as it ships.
import { existsSync, readFileSync } from 'node:fs'
import { PerformanceObserver } from 'node:perf_hooks'
import { isMainThread } from 'node:worker_threads'

/** Linux counts each thread's time on a core, which a busy machine does not stretch. */
const SCHEDSTAT = '/proc/thread-self/schedstat'
const threadMs = existsSync(SCHEDSTAT)
  ? () => Number.parseInt(readFileSync(SCHEDSTAT, 'utf8'), 10) / 1e6
  : () => performance.now()
let turns = { atMs: 0, longestMs: 0 }
let collectionMs = 0

/** The most that the main thread has spent on a turn of its event loop, and on a garbage collection, since this was last asked. */
function longestPauses() {
  if (turns.atMs === 0) {
    turns = { atMs: threadMs(), longestMs: 0 }
    setInterval(() => {
      const atMs = threadMs()
      turns = { atMs, longestMs: Math.max(turns.longestMs, atMs - turns.atMs) }
    }, 1)
    new PerformanceObserver((list) => {
      collectionMs = Math.max(collectionMs, ...list.getEntries().map(({ duration }) => duration))
    }).observe({ type: 'gc' })
  }
  const longest = { turnMs: turns.longestMs, collectionMs }
  collectionMs = 0
  turns.longestMs = 0
  return longest
}

if (isMainThread) {
  process.on('message', (wish) => {
    if (wish === 'turns') return void process.send?.(longestPauses())
    // Dead buffers are freed on another thread, and count until then. The second collection waits for that.
    if (wish === 'collect') for (let pass = 0; pass < 2; pass++) globalThis.gc?.()
    const { user, system } = process.cpuUsage()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    process.send?.({
      cpuMs: (user + system) / 1000,
      heapBytes: heapUsed + arrayBuffers,
      peakBytes: 1024 * process.resourceUsage().maxRSS,
    })
  })
  // So that it cannot outlive the benchmark.
  process.on('disconnect', () => process.exit())
}
