import type { EntityId } from '@manyhands/protocol'
import {
  type Cutter,
  formOf,
  type HoleTree,
  holesOver,
  isShape,
  keyOfRecipe,
  recipeOf,
  recipeProblem,
  type Solid,
  sizeOf,
} from '@manyhands/scene'
import { Vector3 } from 'three'
import type { Lease } from '../batching/pool.ts'
import type { Node } from './node.ts'
import { leaseGeometry, type ShapeGeometry } from './shape-geometries.ts'
import { UNIT_SIZE } from './shape-renderable.ts'

/** What is left to cut after this much of a frame waits for the next, so that a level full of holes opens at once. */
const MS_PER_FRAME = 25

interface Cut {
  /** Those that were near enough to have a part in it. */
  holes: Node[]
  /** Undefined if there are too many holes. */
  geometry: Lease<ShapeGeometry> | undefined
}

const NONE: ReadonlySet<Node> = new Set()

/** Keeps each shape's geometry in step with the holes that reach it. A shape is cut again only if its recipe changes. */
export class Cuts {
  /** Until this is set, shapes are drawn whole. */
  cutter: Cutter | undefined
  /** Called when a scene is seen to have a hole, while there is no cutter. */
  onWanted = () => {}
  /** Called for a shape that is drawn whole because its holes are past a limit. */
  onProblem = (_id: EntityId, _problem: string) => {}
  readonly #cuts = new Map<Node, Cut>()
  readonly #holesIn = new Map<Node, Set<Node>>()
  readonly #holderOf = new Map<Node, Node>()
  /** By the entity that they are or were in. */
  readonly #changedHoles = new Map<Node, Set<Node>>()
  readonly #changedShapes = new Set<Node>()
  #spentMs = 0
  readonly #tree: HoleTree<Node> = {
    parentOf: ({ parent }) => parent,
    isGroup: ({ content }) => content?.kind === 'group',
    holesIn: (node) => this.#holesIn.get(node) ?? NONE,
  }

  /** Whether there is something to cut, and something to cut it with. */
  get hasWork() {
    return this.cutter !== undefined && this.#changedShapes.size + this.#changedHoles.size > 0
  }

  /** Whether this frame has time for some of it. */
  get mayCut() {
    return this.hasWork && this.#spentMs <= MS_PER_FRAME
  }

  geometryOf(node: Node) {
    return this.#cuts.get(node)?.geometry?.value
  }

  /** Takes note that a node has come, moved, changed or gone. */
  touch(node: Node) {
    if (!node.isCutting && this.#holderOf.size + this.#cuts.size === 0) return
    const [before, now] = [this.#holderOf.get(node), node.isCutting ? node.parent : undefined]
    if (before !== now) this.#refile(node, before, now)
    if (before) addTo(this.#changedHoles, before, node)
    if (now) addTo(this.#changedHoles, now, node)
    if (this.#cuts.has(node) || (isSolid(node) && this.#isUnderHoles(node))) this.#changedShapes.add(node)
  }

  beginFrame() {
    this.#spentMs = 0
  }

  /** `redraw` is given each shape whose geometry has changed. */
  cutChanged(redraw: (node: Node) => void) {
    const { cutter } = this
    if (!cutter) return
    for (const [holder, holes] of this.#changedHoles) this.#findReached(holder, [...holes])
    this.#changedHoles.clear()

    const startMs = performance.now() - this.#spentMs
    for (const node of this.#changedShapes) {
      if (this.#spentMs > MS_PER_FRAME) break
      const before = this.#cuts.get(node)
      this.#cut(node, cutter, before)
      if (this.#cuts.get(node)?.geometry !== before?.geometry) redraw(node)
      before?.geometry?.release()
      this.#changedShapes.delete(node)
      this.#spentMs = performance.now() - startMs
    }
  }

  #cut(node: Node, cutter: Cutter, before: Cut | undefined) {
    this.#cuts.delete(node)
    if (!isSolid(node)) return
    const holes = holesOver(this.#tree, node).filter(nearTo(node))
    const recipe = recipeOf(solidOf(node), holes.map(solidOf))
    if (recipe.holes.length === 0) return
    const problem = recipeProblem(recipe)
    if (problem && (!before || before.geometry)) this.onProblem(node.id, problem)
    const cut = () => cutter(recipe, UNIT_SIZE)
    this.#cuts.set(node, { holes, geometry: problem ? undefined : leaseGeometry(keyOfRecipe(recipe), cut) })
  }

  #refile(hole: Node, before: Node | undefined, now: Node | undefined) {
    if (before) this.#holesIn.get(before)?.delete(hole)
    if (before && this.#holesIn.get(before)?.size === 0) this.#holesIn.delete(before)
    this.#holderOf.delete(hole)
    if (!now) return
    addTo(this.#holesIn, now, hole)
    this.#holderOf.set(hole, now)
    if (!this.cutter) this.onWanted()
  }

  #isUnderHoles(node: Node) {
    for (let at: Node | undefined = node; at; at = at.parent) if (this.#holesIn.has(at)) return true
    return false
  }

  /** Marks the shapes that some of an entity's holes are near to, or were. */
  #findReached(holder: Node, holes: Node[]) {
    const spheres = holes.map(sphereOf)
    const visit = (node: Node) => {
      if (isSolid(node) && !this.#changedShapes.has(node)) {
        const own = sphereOf(node)
        const wasReached = this.#cuts.get(node)?.holes.some((hole) => holes.includes(hole))
        if (wasReached || spheres.some((sphere) => meet(own, sphere))) this.#changedShapes.add(node)
      }
      if (this.#tree.isGroup(holder)) node.children?.forEach(visit)
    }
    visit(holder)
  }
}

const addTo = (sets: Map<Node, Set<Node>>, key: Node, node: Node) =>
  sets.set(key, (sets.get(key) ?? new Set()).add(node))

const isSolid = ({ content, shape }: Node) => isShape(content) && !shape?.hole

function solidOf({ content, shape, matrix }: Node): Solid {
  const form = formOf(isShape(content) ? content.kind : 'box', shape)
  return { form, cube: matrix.clone().scale(new Vector3(...sizeOf(shape))).elements }
}

type Sphere = [x: number, y: number, z: number, radius: number]

/** Around its cube, even under shear. */
function sphereOf({ matrix: { elements: m }, shape }: Node): Sphere {
  const size = sizeOf(shape)
  const along = (axis: 0 | 1 | 2, at: 0 | 4 | 8) =>
    size[axis] * Math.sqrt(m[at] ** 2 + (m[at + 1] as number) ** 2 + (m[at + 2] as number) ** 2)
  return [m[12], m[13], m[14], (along(0, 0) + along(1, 4) + along(2, 8)) / 2]
}

const meet = (a: Sphere, b: Sphere) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 < (a[3] + b[3]) ** 2

function nearTo(node: Node) {
  const own = sphereOf(node)
  return (other: Node) => meet(own, sphereOf(other))
}
