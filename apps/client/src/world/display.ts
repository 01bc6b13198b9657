import type { Content } from '@manyhands/protocol'
import { Crowd } from '../crowd/crowd.ts'
import { FixtureSet } from './fixture-set.ts'
import { type Look, NO_LOOK } from './look.ts'
import type { Looks } from './looks.ts'
import type { Node } from './node.ts'
import { SpatialIndex } from './spatial-index.ts'

/** Gives nodes their looks, and keeps those that are not hidden where they are drawn, lit by and found. */
export class Display {
  readonly crowd = new Crowd()
  readonly fixtures = new FixtureSet()
  readonly index = new SpatialIndex()
  /** Goes up when a look is shown or withdrawn. */
  version = 0
  readonly #looks: Looks
  /** Let go of only at the end of a run, so that what is about to be used again is not freed first. */
  readonly #retired: Look[] = []

  constructor(looks: Looks) {
    this.#looks = looks
  }

  /** For a node that is new, or whose matrix, content or hiding may have changed. */
  update(node: Node, content: Content) {
    if (node.isHidden) this.#withdraw(node)
    this.move(node)
    if (content !== node.content) this.dress(node, content)
    else if (!node.isHidden && !node.seats) this.#show(node, content)
  }

  /** For when only its matrix has. */
  move(node: Node) {
    node.look.onMove?.()
    if (!node.seats) return
    this.crowd.move(node.seats)
    this.index.touch(node)
  }

  /** Makes its look afresh. */
  dress(node: Node, content: Content) {
    this.undress(node)
    node.content = content
    node.look = this.#looks.create(node.id, content, node.matrix)
    node.look.onMove?.()
    if (!node.isHidden) this.#show(node, content)
  }

  undress(node: Node) {
    this.#withdraw(node)
    if (node.look !== NO_LOOK) this.#retired.push(node.look)
    node.look = NO_LOOK
    node.content = undefined
  }

  /** Ends a run of changes. */
  commit() {
    for (const look of this.#retired.splice(0)) look.dispose()
    this.#looks.commit()
    this.crowd.commit()
  }

  #show(node: Node, content: Content) {
    const { id, look, matrix } = node
    this.version++
    node.seats = this.crowd.add(look)
    this.index.touch(node)
    this.fixtures.put(id, look.fixture ?? content, matrix)
  }

  #withdraw(node: Node) {
    if (!node.seats) return
    this.version++
    this.crowd.delete(node.look, node.seats)
    node.seats = undefined
    this.index.touch(node)
    this.fixtures.delete(node.id)
  }
}
