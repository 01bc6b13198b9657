import { LIMITS, ManyhandsError } from '@manyhands/protocol'

/** Whom some heavy work is for. */
export interface Turn {
  /** The id of the link or the invitation that asks. */
  link: string
  scene: string
  cancelled?: AbortSignal
}

export const QUEUE_CAPS = {
  atOnce: 2,
  waitingPerLink: LIMITS.jobsPerLink as number,
  waitingPerScene: LIMITS.jobsPerScene as number,
}

interface Waiting extends Turn {
  start(): void
}

/** Scenes take turns, and so do the links within a scene. Whoever asks for a great deal waits behind everyone else. */
export class FairQueue {
  readonly #caps: typeof QUEUE_CAPS
  readonly #waiting = new Set<Waiting>()
  /** When each scene and each link last had a turn, as a count of turns. */
  readonly #served = { scene: new Map<string, number>(), link: new Map<string, number>() }
  #turns = 0
  #running = 0

  constructor(caps = QUEUE_CAPS) {
    this.#caps = caps
  }

  /** How many are running or waiting. */
  get load() {
    return this.#running + this.#waiting.size
  }

  async add<Result>(turn: Turn, work: () => Promise<Result>): Promise<Result> {
    await this.#awaitTurn(turn)
    try {
      return await work()
    } finally {
      this.#running--
      this.#startNext()
    }
  }

  #awaitTurn(turn: Turn) {
    const { cancelled } = turn
    cancelled?.throwIfAborted()
    this.#checkShare(turn, 'link', this.#caps.waitingPerLink)
    this.#checkShare(turn, 'scene', this.#caps.waitingPerScene)
    return new Promise<void>((start, reject) => {
      const waiting = { ...turn, start }
      cancelled?.addEventListener('abort', () => this.#waiting.delete(waiting) && reject(cancelled.reason))
      this.#waiting.add(waiting)
      this.#startNext()
    })
  }

  #checkShare(turn: Turn, of: 'link' | 'scene', most: number) {
    if ([...this.#waiting].filter((each) => each[of] === turn[of]).length < most) return
    const what = `${most} imports, exports or other large requests`
    throw new ManyhandsError('too-fast', `This ${of} already has ${what} waiting. Try again in a moment.`)
  }

  #startNext() {
    if (this.load === 0) for (const served of Object.values(this.#served)) served.clear()
    if (this.#running >= this.#caps.atOnce) return
    const last = (of: 'link' | 'scene', turn: Turn) => this.#served[of].get(turn[of]) ?? 0
    const [next] = [...this.#waiting].sort(
      (a, b) => last('scene', a) - last('scene', b) || last('link', a) - last('link', b),
    )
    if (!next) return
    this.#waiting.delete(next)
    this.#running++
    this.#served.scene.set(next.scene, ++this.#turns)
    this.#served.link.set(next.link, this.#turns)
    next.start()
  }
}
