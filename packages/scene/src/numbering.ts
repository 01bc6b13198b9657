import { LIMITS } from '@manyhands/protocol'

/** Digits at the end, unless they finish a measure such as `4x4` or `2.5`. */
const COUNTER = /(?<!\d[x×.,]?)\d{1,9}$/

/** Names copies so that they differ from their siblings: Crate, Crate 2, Crate 3; Wall_09, Wall_10. */
export class Numbering {
  readonly #taken = new Set<string>()
  readonly #highest = new Map<string, number>()

  constructor(siblingNames: Iterable<string>) {
    for (const name of siblingNames) this.#take(name)
  }

  /** The name itself if it is free, or else the next in its series. */
  claim(name: string): string {
    if (name === '' || !this.#taken.has(name)) return this.#take(name)
    const { stem, digits } = split(name)
    const next = stem + String((this.#highest.get(stem) ?? 0) + 1).padStart(digits.length, '0')
    return next.length > LIMITS.entityNameLength ? name : this.#take(next)
  }

  #take(name: string) {
    const { stem, digits } = split(name)
    this.#taken.add(name)
    this.#highest.set(stem, Math.max(Number(digits), this.#highest.get(stem) ?? 0))
    return name
  }
}

function split(name: string) {
  const digits = COUNTER.exec(name)?.[0]
  return digits ? { stem: name.slice(0, -digits.length), digits } : { stem: `${name} `, digits: '1' }
}
