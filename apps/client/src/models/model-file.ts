import type { Template } from './template.ts'

/** One model's bytes, on their way to being a template. */
export class ModelFile {
  /** Undefined while it loads, and if it could not be loaded. */
  template: Template | undefined
  /** Called whenever the template arrives. */
  readonly listeners = new Set<() => void>()
  #isDisposed = false

  get isWanted() {
    return !this.#isDisposed
  }

  receive(template: Template) {
    if (this.#isDisposed) return template.dispose()
    this.template = template
    for (const listener of this.listeners) listener()
  }

  dispose() {
    this.#isDisposed = true
    this.template?.dispose()
  }
}
