import type { Bounds } from '@manyhands/gizmo-core'
import { type AxisIndex, union } from './bounds.ts'

/** Things that only touch side by side do not hold each other up. */
const GRAZE = 1e-6

interface Branch {
  footprint: Bounds
  /** Of the tops that are set, among the boxes below this branch. */
  lowestTop: number
  highestTop: number
  parent?: Branch
  halves?: [Branch, Branch]
}

export const overlapFromAbove = (a: Bounds, b: Bounds) => overlap(a, b, 0) && overlap(a, b, 2)

const overlap = (a: Bounds, b: Bounds, axis: AxisIndex) =>
  a.min[axis] < b.max[axis] - GRAZE && b.min[axis] < a.max[axis] - GRAZE

/**
 * Finds the highest top under a footprint without trying every box. Falling changes no footprint, so the tree is
 * built once, and each box is given its top when it has come to rest.
 */
export class Skyline {
  readonly #leaves = new Map<Bounds, Branch>()
  readonly #root: Branch | undefined

  constructor(boxes: readonly Bounds[]) {
    this.#root = boxes.length > 0 ? this.#grow(boxes) : undefined
  }

  /** Once for each box. Until then nothing lands on it. */
  setTop(box: Bounds, top: number) {
    for (let branch = this.#leaves.get(box); branch; branch = branch.parent) {
      branch.lowestTop = Math.min(branch.lowestTop, top)
      branch.highestTop = Math.max(branch.highestTop, top)
    }
  }

  /** No higher than `ceiling`, and -Infinity where there is none. */
  topUnder(footprint: Bounds, ceiling: number): number {
    let best = -Infinity
    const stack = this.#root ? [this.#root] : []
    for (let branch = stack.pop(); branch; branch = stack.pop()) {
      if (branch.highestTop <= best || branch.lowestTop > ceiling) continue
      if (!overlapFromAbove(branch.footprint, footprint)) continue
      // The higher half goes first, and often rules out the other.
      if (branch.halves) stack.push(...branch.halves.toSorted((a, b) => a.highestTop - b.highestTop))
      else best = branch.highestTop
    }
    return best
  }

  #grow(boxes: readonly Bounds[], parent?: Branch): Branch {
    const footprint = union(boxes)
    const branch: Branch = { footprint, lowestTop: Infinity, highestTop: -Infinity, parent }
    if (boxes.length === 1) {
      for (const box of boxes) this.#leaves.set(box, branch)
      return branch
    }
    const axis = widestSpread(boxes)
    const sorted = boxes.toSorted((a, b) => a.max[axis] - b.max[axis])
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
