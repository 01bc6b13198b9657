import { Group, Scene } from 'three'
import { Batch, type Seat } from './batch.ts'
import type { Instance, Look } from './look.ts'

const isMirrored = ({ matrix }: Instance) => matrix.determinant() < 0

/** A set of looks, drawn in as few calls as they allow. One look may be in several crowds. */
export class Crowd {
  readonly scene = new Scene()
  readonly #singles = new Group()
  readonly #seatsOf = new Map<Look, Seat[]>()
  readonly #batches = new Map<string, Batch>()
  readonly #withObjects = new Set<Look>()
  #haveObjectsChanged = false

  constructor() {
    // Whoever moves an object sets its world matrix, so no frame walks the whole scene for them.
    this.scene.matrixWorldAutoUpdate = false
    this.scene.add(this.#singles)
  }

  get isEmpty() {
    return this.#seatsOf.size === 0
  }

  /** Adds a look, or takes note that it has moved. Gives its seats, which hold until it is deleted. */
  put(look: Look): Seat[] {
    const known = this.#seatsOf.get(look)
    if (known) {
      this.move(known)
      return known
    }
    const seats = look.instances.map((instance) => this.#seat(instance))
    this.#seatsOf.set(look, seats)
    if (look.objects.length > 0) {
      this.#withObjects.add(look)
      this.#haveObjectsChanged = true
    }
    return seats
  }

  /** Takes note that a look has moved, without having to find it. */
  move(seats: Seat[]) {
    for (const seat of seats) {
      if (seat.batch.isMirrored === isMirrored(seat.instance)) {
        seat.batch.move(seat)
      } else {
        this.#unseat(seat)
        seats[seats.indexOf(seat)] = this.#seat(seat.instance)
      }
    }
  }

  moveAll() {
    for (const seats of this.#seatsOf.values()) this.move(seats)
  }

  delete(look: Look) {
    for (const seat of this.#seatsOf.get(look) ?? []) this.#unseat(seat)
    this.#seatsOf.delete(look)
    if (this.#withObjects.delete(look)) this.#haveObjectsChanged = true
  }

  /** Makes these the whole crowd. */
  replace(looks: ReadonlySet<Look>) {
    for (const look of looks) this.put(look)
    for (const look of this.#seatsOf.keys()) if (!looks.has(look)) this.delete(look)
    this.commit()
  }

  /** Ends a run of changes. */
  commit() {
    if (!this.#haveObjectsChanged) return
    this.#haveObjectsChanged = false
    // The objects are lent, not added, which would take them from any other crowd.
    this.#singles.children = [...this.#withObjects].flatMap(({ objects }) => objects)
  }

  #seat(instance: Instance): Seat {
    const key = `${instance.geometry.id}/${instance.material.uuid}/${isMirrored(instance)}`
    const batch = this.#batches.get(key) ?? new Batch(key, instance, isMirrored(instance), this.scene)
    if (batch.isEmpty) this.#batches.set(key, batch)
    return batch.add(instance)
  }

  #unseat(seat: Seat) {
    const { batch } = seat
    batch.delete(seat)
    if (!batch.isEmpty) return
    batch.dispose()
    this.#batches.delete(batch.key)
  }
}
