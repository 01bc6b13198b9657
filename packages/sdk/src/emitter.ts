export class Emitter<Events> {
  readonly #listeners: { [Event in keyof Events]?: Set<(payload: Events[Event]) => void> } = {}

  on<Event extends keyof Events>(event: Event, listener: (payload: Events[Event]) => void) {
    const listeners = this.#listeners[event] ?? new Set()
    this.#listeners[event] = listeners.add(listener)
    return () => void listeners.delete(listener)
  }

  isHeard(event: keyof Events) {
    return (this.#listeners[event]?.size ?? 0) > 0
  }

  emit<Event extends keyof Events>(event: Event, payload: Events[Event]) {
    for (const listener of [...(this.#listeners[event] ?? [])]) reportingFaults(() => listener(payload))
  }
}

/** A listener's fault is reported as uncaught, but must not leave a message half handled. */
export function reportingFaults(work: () => void) {
  try {
    work()
  } catch (error) {
    queueMicrotask(() => {
      throw error
    })
  }
}
