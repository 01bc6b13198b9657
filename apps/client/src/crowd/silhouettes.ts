import type { Material } from 'three'
import type { Look } from '../world/look.ts'
import type { Seat } from './batch.ts'
import { Crowd } from './crowd.ts'

/** Some looks drawn again, all in one material. They follow the world's as those move. */
export class Silhouettes {
  readonly #material: Material
  readonly #crowd: Crowd
  readonly #seatsOf = new Map<Look, Seat[]>()

  /** The material must be double-sided, because a move can mirror a look. */
  constructor(material: Material) {
    this.#material = material
    this.#crowd = new Crowd(material)
  }

  get scene() {
    return this.#crowd.scene
  }

  get isEmpty() {
    return this.#crowd.isEmpty
  }

  show(looks: Iterable<Look>) {
    const wanted = new Set(looks)
    for (const look of wanted) if (!this.#seatsOf.has(look)) this.#seatsOf.set(look, this.#crowd.add(look))
    for (const [look, seats] of this.#seatsOf) {
      if (wanted.has(look)) continue
      this.#crowd.delete(look, seats)
      this.#seatsOf.delete(look)
    }
    this.#crowd.commit()
  }

  dispose() {
    this.show([])
    this.#material.dispose()
  }
}
