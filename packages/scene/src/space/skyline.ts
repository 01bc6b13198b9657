import type { Bounds } from '@manyhands/gizmo-core'
import { type AxisIndex, union } from './bounds.ts'

/** Things that only touch side by side do not hold each other up. */
const GRAZE = 1e-6

interface Branch<Item> {
  footprint: Bounds
  /** Of the tops that are set, among the items below this branch. */
  highestTop: number
  parent?: Branch<Item>
  halves?: [Branch<Item>, Branch<Item>]
  item?: Item
}

export const overlapFromAbove = (a: Bounds, b: Bounds) => overlap(a, b, 0) && overlap(a, b, 2)

const overlap = (a: Bounds, b: Bounds, axis: AxisIndex) =>
  a.min[axis] < b.max[axis] - GRAZE && b.min[axis] < a.max[axis] - GRAZE

/**
 * Finds what is under a footprint without trying every item. Falling changes no footprint, so the tree is built once,
 * and each item is given its top when it has come to rest.
 */
export class Skyline<Item extends { box: Bounds }> {
  readonly #leaves = new Map<Item, Branch<Item>>()
  readonly #root: Branch<Item> | undefined

  constructor(items: readonly Item[]) {
    this.#root = items.length > 0 ? this.#grow(items) : undefined
  }

  /** Once for each item. Until then nothing lands on it. */
  setTop(item: Item, top: number) {
    for (let branch = this.#leaves.get(item); branch; branch = branch.parent) {
      branch.highestTop = Math.max(branch.highestTop, top)
    }
  }

  /** The items whose tops are above `floor`, which may rise as they are found. */
  *under(footprint: Bounds, floor: () => number): Generator<Item> {
    const stack = this.#root ? [this.#root] : []
    for (let branch = stack.pop(); branch; branch = stack.pop()) {
      if (branch.highestTop <= floor() || !overlapFromAbove(branch.footprint, footprint)) continue
      // The higher half goes first, and often rules out the other.
      if (branch.halves) stack.push(...branch.halves.toSorted((a, b) => a.highestTop - b.highestTop))
      if (branch.item) yield branch.item
    }
  }

  #grow(items: readonly Item[], parent?: Branch<Item>): Branch<Item> {
    const boxes = items.map(({ box }) => box)
    const branch: Branch<Item> = { footprint: union(boxes), highestTop: -Infinity, parent }
    const [item, another] = items
    if (item && !another) {
      this.#leaves.set(item, Object.assign(branch, { item }))
      return branch
    }
    const axis = widestSpread(boxes)
    const sorted = items.toSorted((a, b) => a.box.max[axis] - b.box.max[axis])
    const half = sorted.length >> 1
    branch.halves = [this.#grow(sorted.slice(0, half), branch), this.#grow(sorted.slice(half), branch)]
    return branch
  }
}

function widestSpread(boxes: readonly Bounds[]): AxisIndex {
  const spreadOn = (axis: AxisIndex) => {
    let [low, high] = [Infinity, -Infinity]
    for (const { max } of boxes) {
      low = Math.min(low, max[axis])
      high = Math.max(high, max[axis])
    }
    return high - low
  }
  const [x, y, z] = [spreadOn(0), spreadOn(1), spreadOn(2)]
  if (x >= y && x >= z) return 0
  return z >= y ? 2 : 1
}
