/** In pulses. Giving up on an attempt that has had no answer costs less than dropping a connection. */
const PATIENCE = { connected: 3, connecting: 1 }
/** A balancer may send several attempts to the node that has stopped, and the others wait for its lease to end. */
const ATTEMPTS_AT_EACH_PATIENCE = 6

/**
 * Notices a node that has stopped without closing its sockets. It gives up before that node's lease runs out, so a
 * holder knows that its lock is gone before anyone else can be granted it.
 */
export class Watchdog {
  readonly #onSilence: () => void
  #timer: ReturnType<typeof setInterval> | undefined
  /** In halves of a pulse. They are counted, and not timed, so that a stall of my own is not taken for the server's. */
  #silence = 0
  #alarms = 0

  constructor(onSilence: () => void) {
    this.#onSilence = onSilence
  }

  /** A single server promises no pulse, and is not watched. */
  watch(pulseMs: number | undefined, phase: keyof typeof PATIENCE) {
    this.stop()
    if (pulseMs !== undefined) this.#timer = setInterval(() => this.#count(PATIENCE[phase]), pulseMs / 2)
  }

  stop() {
    clearInterval(this.#timer)
    this.#silence = 0
  }

  heard() {
    this.#silence = 0
  }

  synced() {
    this.#alarms = 0
  }

  /** On a slow link, one large message looks like silence. So patience grows until a connection has synced. */
  #count(pulses: number) {
    const patience = 2 * pulses * 2 ** Math.floor(this.#alarms / ATTEMPTS_AT_EACH_PATIENCE)
    if (++this.#silence < patience) return
    this.#alarms++
    this.#onSilence()
  }
}
