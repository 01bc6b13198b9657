import { readFormula, typeInto } from '@manyhands/gizmo-core/numbers'
import { keyOf, swallowKey } from '../../ui/keys.ts'

/** Lengths that are typed while something is drawn. Each takes the place of what the pointer says. */
export class TypedLengths {
  active = 0
  readonly #texts: string[]

  constructor(count: number) {
    this.#texts = Array(count).fill('')
  }

  /** Says whether the key was for these. Tab goes to the next. */
  take(event: KeyboardEvent): boolean {
    const before = this.#texts[this.active] ?? ''
    const text = event.ctrlKey || event.metaKey ? undefined : typeInto(before, keyOf(event))
    if (event.key === 'Tab') this.active = (this.active + 1) % this.#texts.length
    else if (text === undefined || text === before) return false
    else this.#texts[this.active] = text
    event.preventDefault()
    swallowKey(event)
    return true
  }

  /** A typed length runs the same way as the pointer's. Text that is no length gives 0, which is refused. */
  or(at: number, pointed: number): number {
    const text = this.#texts[at]
    if (!text) return pointed
    const formula = readFormula(text, 'length')
    const metres = formula.ok ? formula.apply(Math.abs(pointed)) : 0
    return Number.isFinite(metres) ? metres * (pointed < 0 ? -1 : 1) : 0
  }

  /** For the dimension that shows one. */
  mark(at: number) {
    return { typed: this.#texts[at] || undefined, isActive: at === this.active }
  }
}
