import type { Template } from './template.ts'

type Loading = { phase: 'loading' } | { phase: 'loaded'; template: Template } | { phase: 'failed'; reason: string }
export type Outcome = Exclude<Loading, { phase: 'loading' }>

/** One model's bytes, on their way to being a template. */
export class ModelFile {
  state: Loading = { phase: 'loading' }
  /** Called when it has loaded, or has failed to. */
  readonly listeners = new Set<() => void>()
  #isDisposed = false

  get isWanted() {
    return !this.#isDisposed
  }

  async outcome(): Promise<Outcome> {
    while (this.state.phase === 'loading') await new Promise<void>((resolve) => this.listeners.add(resolve))
    return this.state
  }

  settle(outcome: Outcome) {
    this.state = outcome
    if (this.#isDisposed) return this.dispose()
    for (const listener of this.listeners) listener()
  }

  dispose() {
    this.#isDisposed = true
    if (this.state.phase === 'loaded') this.state.template.dispose()
  }
}
