import { Box3, Vector3 } from 'three'

/** Holds any map projection of the Earth. What is outside it is still found, but one by one. */
const WORLD_HALF_SIZE = 2 ** 25
const SMALLEST_HALF_SIZE = 2 ** -6
/** A cell splits when it holds more than this. */
const MAX_ITEMS_PER_CELL = 24

const centre = new Vector3()
const size = new Vector3()

class Cell<Item> {
  readonly items = new Map<Item, Box3>()
  /** Twice its own size, so that whatever has its centre inside and is no larger than it fits. */
  readonly reach: Box3
  readonly middle: Vector3
  readonly halfSize: number
  readonly parent: Cell<Item> | undefined
  /** By octant. Undefined until it has split. */
  children: Map<number, Cell<Item>> | undefined

  constructor(middle: Vector3, halfSize: number, parent?: Cell<Item>) {
    this.middle = middle
    this.halfSize = halfSize
    this.parent = parent
    this.reach = new Box3(middle.clone().subScalar(halfSize * 2), middle.clone().addScalar(halfSize * 2))
  }

  /** The child that a box belongs in, if it has split and the box fits one. */
  childFor(box: Box3): Cell<Item> | undefined {
    const { children, middle, halfSize } = this
    if (!children) return undefined
    box.getSize(size)
    const { x, y, z } = box.getCenter(centre).sub(middle)
    const fits = Math.max(size.x, size.y, size.z, Math.abs(x), Math.abs(y), Math.abs(z)) <= halfSize
    if (!fits) return undefined

    const octant = (x < 0 ? 0 : 1) + (y < 0 ? 0 : 2) + (z < 0 ? 0 : 4)
    const known = children.get(octant)
    if (known) return known
    const towards = new Vector3(x < 0 ? -1 : 1, y < 0 ? -1 : 1, z < 0 ? -1 : 1)
    const child = new Cell(towards.multiplyScalar(halfSize / 2).add(middle), halfSize / 2, this)
    children.set(octant, child)
    return child
  }
}

/** A loose octree: finds things by their boxes, and moves one without touching the rest. */
export class Octree<Item> {
  readonly #root = new Cell<Item>(new Vector3(), WORLD_HALF_SIZE)
  readonly #cellOf = new Map<Item, Cell<Item>>()

  /** Keeps the box itself, not a copy. */
  set(item: Item, box: Box3) {
    const cell = this.#cellOf.get(item)
    // Most moves are small ones.
    if (cell && !cell.children && cell.reach.containsBox(box)) return void cell.items.set(item, box)
    this.delete(item)
    this.#sink(item, box, this.#root)
  }

  delete(item: Item) {
    let cell = this.#cellOf.get(item)
    this.#cellOf.delete(item)
    cell?.items.delete(item)
    for (; cell?.parent && cell.items.size === 0 && !cell.children?.size; cell = cell.parent) {
      for (const [octant, child] of cell.parent.children ?? []) if (child === cell) cell.parent.children?.delete(octant)
    }
  }

  /** Whatever has a box that passes a test. A box that holds a passing one must pass too. */
  *search(passes: (box: Box3) => boolean): Generator<[Item, Box3]> {
    const cells = [this.#root]
    for (let cell = cells.pop(); cell; cell = cells.pop()) {
      for (const entry of cell.items) if (passes(entry[1])) yield entry
      for (const child of cell.children?.values() ?? []) if (passes(child.reach)) cells.push(child)
    }
  }

  #sink(item: Item, box: Box3, from: Cell<Item>) {
    let cell = from
    for (let child = cell.childFor(box); child; child = cell.childFor(box)) cell = child
    cell.items.set(item, box)
    this.#cellOf.set(item, cell)
    if (cell.children || cell.items.size <= MAX_ITEMS_PER_CELL || cell.halfSize <= SMALLEST_HALF_SIZE) return

    cell.children = new Map()
    const held = [...cell.items]
    cell.items.clear()
    for (const [each, itsBox] of held) this.#sink(each, itsBox, cell)
  }
}
