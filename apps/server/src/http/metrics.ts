import { REFUSAL_CODES } from '@manyhands/protocol'
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { Meter } from '../rooms/settings.ts'

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10]

/**
 * Memory, CPU and event-loop lag. They belong to the process, and their probes never stop, so there is one set. It is
 * made when first asked for: measuring the lag wakes an idle server a hundred times a second.
 */
let ofProcess: Registry | undefined

/** What Prometheus is told. No label comes from a scene, a person or a token. */
export class Metrics implements Meter {
  readonly contentType = Registry.PROMETHEUS_CONTENT_TYPE
  readonly #registry = new Registry()
  readonly #refusals = new Counter({
    name: 'manyhands_refusals_total',
    help: 'Writes and grabs that were refused, and sockets that were turned away or closed.',
    labelNames: ['of', 'code'],
    registers: [this.#registry],
  })
  readonly #saveDelay = new Histogram({
    name: 'manyhands_save_delay_seconds',
    help: 'From taking the oldest edit of a batch until the batch is on disk.',
    buckets: SECONDS,
    registers: [this.#registry],
  })
  readonly #saveFailures = new Counter({
    name: 'manyhands_save_failures_total',
    help: 'Attempts to save that failed. Each is tried again.',
    registers: [this.#registry],
  })
  readonly #requests = new Histogram({
    name: 'manyhands_http_request_seconds',
    help: 'HTTP requests that this node answered itself.',
    labelNames: ['status'],
    buckets: SECONDS,
    registers: [this.#registry],
  })

  constructor() {
    // A series that is there from the start shows its first rise.
    for (const code of REFUSAL_CODES) this.#refusals.inc({ of: 'write', code }, 0)
  }

  gauge(name: string, help: string, read: () => number) {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.#registry], collect: () => gauge.set(read()) })
  }

  refused(of: Parameters<Meter['refused']>[0], code: string, count = 1) {
    this.#refusals.inc({ of, code }, count)
  }

  saved(delayMs: number) {
    this.#saveDelay.observe(delayMs / 1000)
  }

  failedToSave() {
    this.#saveFailures.inc()
  }

  answered(status: number, tookMs: number) {
    this.#requests.observe({ status }, tookMs / 1000)
  }

  async text() {
    if (!ofProcess) {
      ofProcess = new Registry()
      collectDefaultMetrics({ register: ofProcess, eventLoopMonitoringPrecision: 10 })
    }
    return `${await this.#registry.metrics()}\n${await ofProcess.metrics()}`
  }
}
