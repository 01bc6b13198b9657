/** One number of every selected entity, and the ways to change it. */
export interface NumberSource {
  /** Undefined where they differ. */
  value: number | undefined
  /** One undo step. Gives the reason if it cannot be made. */
  change(next: (current: number) => number): string | undefined
  scrub(): Scrub
}

/** A change that everyone sees as it is made, and that ends as one undo step or as none. */
export interface Scrub<Value = number> {
  /** For a number, this is the whole offset since the start. */
  move(value: Value): void
  commit(): void
  cancel(): void
}

/** What all have in common, or undefined. */
export function shared<Item, Value>(items: readonly Item[], read: (item: Item) => Value): Value | undefined {
  const [first] = items
  const value = first === undefined ? undefined : read(first)
  return items.every((item) => isAlike(read(item), value)) ? value : undefined
}

/** Rounding in a gizmo's arithmetic does not make values mixed. */
const isAlike = (a: unknown, b: unknown) =>
  a === b || (typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) < 1e-7)
