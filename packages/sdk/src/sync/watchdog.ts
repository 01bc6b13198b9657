import { PULSE_MS } from '@manyhands/protocol'

/** In pulses. It leaves room for one that comes late. */
const SILENT_AFTER = 3.5

/**
 * How many pulses pass before a connection is given up. A node of a cluster is given up before its lease runs out, so
 * that a holder knows that its lock is gone before anyone else can be granted it. A single server has no other node to
 * turn to.
 */
const PATIENCE = { cluster: { connected: 3, connecting: 1 }, single: { connected: 30, connecting: 30 } }

/** A balancer may send several attempts to the node that has stopped, and the others wait for its lease to end. */
const ATTEMPTS_AT_EACH_PATIENCE = { cluster: 6, single: 1 }

type Phase = 'connecting' | 'connected'

/** Notices a network that has fallen silent, or a server that has stopped without closing its sockets. */
export class Watchdog {
  isCluster = false
  readonly #onSilence: (isSilent: boolean) => void
  readonly #giveUp: () => void
  #timer: ReturnType<typeof setInterval> | undefined
  /** In pulses. They are counted, and not timed, so that a stall of my own is not taken for the server's. */
  #silence = 0
  #alarms = 0

  constructor(onSilence: (isSilent: boolean) => void, giveUp: () => void) {
    this.#onSilence = onSilence
    this.#giveUp = giveUp
  }

  watch(phase: Phase) {
    this.stop()
    this.#timer = setInterval(() => this.#count(phase), PULSE_MS / 2)
  }

  stop() {
    clearInterval(this.#timer)
    this.#silence = 0
  }

  heard() {
    const wasSilent = this.#silence >= SILENT_AFTER
    this.#silence = 0
    if (wasSilent) this.#onSilence(false)
  }

  synced() {
    this.#alarms = 0
  }

  /** Patience grows until a connection has synced. */
  #count(phase: Phase) {
    const kind = this.isCluster ? 'cluster' : 'single'
    this.#silence += 0.5
    if (this.#silence === SILENT_AFTER) this.#onSilence(true)
    if (this.#silence < PATIENCE[kind][phase] * 2 ** Math.floor(this.#alarms / ATTEMPTS_AT_EACH_PATIENCE[kind])) return
    this.#alarms++
    this.#giveUp()
  }
}
