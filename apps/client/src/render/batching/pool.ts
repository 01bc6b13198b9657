export interface Lease<Value> {
  readonly value: Value
  release(): void
}

/** Shares one value for each key, and disposes of it when its last user lets go. */
export class Pool<Value extends { dispose(): void }> {
  readonly #entries = new Map<string, { lease: Lease<Value>; users: number }>()

  /** Each call is to be matched by one `release`. */
  lease(key: string, create: () => Value): Lease<Value> {
    const entry = this.#entries.get(key) ?? this.#add(key, create())
    entry.users++
    return entry.lease
  }

  #add(key: string, value: Value) {
    const release = () => {
      if (--entry.users > 0) return
      this.#entries.delete(key)
      value.dispose()
    }
    const entry = { lease: { value, release }, users: 0 }
    this.#entries.set(key, entry)
    return entry
  }
}

/** Leases that all end together. One that is taken after that ends at once. */
export class Holdings {
  #leases: Lease<unknown>[] | undefined = []

  hold<Value>(lease: Lease<Value>): Value {
    if (this.#leases) this.#leases.push(lease)
    else lease.release()
    return lease.value
  }

  release() {
    for (const lease of this.#leases ?? []) lease.release()
    this.#leases = undefined
  }
}
