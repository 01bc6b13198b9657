export interface Lease<Value> {
  readonly value: Value
  release(): void
}

/** Shares one value for each key, and disposes of it when its last user lets go. */
export class Pool<Value extends { dispose(): void }> {
  readonly #entries = new Map<string, { value: Value; users: number }>()

  lease(key: string, create: () => Value): Lease<Value> {
    const entry = this.#entries.get(key) ?? { value: create(), users: 0 }
    this.#entries.set(key, entry)
    entry.users++
    return {
      value: entry.value,
      release: () => {
        if (--entry.users > 0) return
        this.#entries.delete(key)
        entry.value.dispose()
      },
    }
  }
}
