import { Group, type Material, Scene } from 'three'
import type { Look } from '../world/look.ts'
import { Pool } from '../world/pool.ts'
import { Batch, type Seat } from './batch.ts'
import type { Instance } from './instance.ts'
import { instanceTable } from './instance-table.ts'
import { Shadow } from './shadow.ts'

const isMirrored = ({ matrix }: Instance) => matrix.determinantAffine() < 0

/** Looks, drawn in as few calls as they allow. One may be in several crowds, and moves in all when one is told. */
export class Crowd {
  readonly scene = new Scene()
  readonly #singles = new Group()
  readonly #batches = new Map<Material, Batch[]>()
  readonly #shadows = new Pool<Shadow>()
  readonly #withObjects = new Set<Look>()
  #haveObjectsChanged = false

  /** With a material, all are drawn in that. */
  constructor(material?: Material) {
    this.scene.overrideMaterial = material ?? null
    // Whoever moves an object sets its world matrix, so no frame walks the whole scene for them.
    this.scene.matrixWorldAutoUpdate = false
    this.scene.add(this.#singles)
  }

  get isEmpty() {
    return this.#batches.size + this.#withObjects.size === 0
  }

  /** Gives the look's seats, which whoever added it keeps. */
  add(look: Look): Seat[] {
    if (look.objects.length > 0) {
      this.#withObjects.add(look)
      this.#haveObjectsChanged = true
    }
    return look.instances.map((instance) => this.#seat(instance))
  }

  /** Takes note that a look has moved. */
  move(seats: Seat[]) {
    for (const seat of seats) {
      instanceTable.place(seat.instance)
      if (seat.batch.isMirrored === isMirrored(seat.instance)) continue
      seats[seats.indexOf(seat)] = this.#seat(seat.instance)
      this.#unseat(seat)
    }
  }

  delete(look: Look, seats: readonly Seat[]) {
    for (const seat of seats) this.#unseat(seat)
    if (look.objects.length > 0 && this.#withObjects.delete(look)) this.#haveObjectsChanged = true
  }

  /** Ends a run of changes. */
  commit() {
    if (!this.#haveObjectsChanged) return
    this.#haveObjectsChanged = false
    // The objects are lent, not added, which would take them from any other crowd.
    this.#singles.children = [...this.#withObjects].flatMap(({ objects }) => objects)
  }

  #seat(instance: Instance): Seat {
    const { buffers } = instance.prototype.stretch
    const material = this.scene.overrideMaterial ?? instance.prototype.material
    const mirrored = isMirrored(instance)
    const batches = this.#batches.get(material) ?? []
    for (const batch of batches) {
      if (batch.geometry === buffers && batch.isMirrored === mirrored) return batch.seat(instance)
    }
    const shadow = this.#shadows.lease(Shadow.keyOf(buffers, material, mirrored), () => new Shadow())
    const batch = new Batch(buffers, material, mirrored, shadow)
    this.#batches.set(material, [...batches, batch])
    this.scene.add(batch)
    return batch.seat(instance)
  }

  #unseat(seat: Seat) {
    const { batch } = seat
    batch.unseat(seat)
    if (!batch.isEmpty) return
    batch.dispose()
    const others = this.#batches.get(batch.material)?.filter((each) => each !== batch) ?? []
    if (others.length > 0) this.#batches.set(batch.material, others)
    else this.#batches.delete(batch.material)
  }
}
