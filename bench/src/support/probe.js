// Loaded into each server under test, to say what it has used. It is JavaScript so that ours runs just as it ships.
import { isMainThread } from 'node:worker_threads'

if (isMainThread) {
  process.on('message', (wish) => {
    // Dead buffers are freed on another thread, and count until then. The second collection waits for that.
    if (wish === 'collect') for (let pass = 0; pass < 2; pass++) globalThis.gc?.()
    const { user, system } = process.cpuUsage()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    process.send?.({ cpuMs: (user + system) / 1000, heapBytes: heapUsed + arrayBuffers })
  })
  // So that it cannot outlive the benchmark.
  process.on('disconnect', () => process.exit())
}
