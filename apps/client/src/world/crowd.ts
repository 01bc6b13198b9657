import { Group, Scene } from 'three'
import { Batch } from './batch.ts'
import type { Instance, Look } from './look.ts'

/** A set of looks, drawn in as few calls as they allow. One look may be in several crowds. */
export class Crowd {
  readonly scene = new Scene()
  readonly #singles = new Group()
  readonly #looks = new Set<Look>()
  readonly #batches = new Map<string, Batch>()
  readonly #batchOf = new Map<Instance, Batch>()
  readonly #withObjects = new Set<Look>()
  #haveObjectsChanged = false

  constructor() {
    // Whoever moves an object sets its world matrix, so no frame walks the whole scene for them.
    this.scene.matrixWorldAutoUpdate = false
    this.scene.add(this.#singles)
  }

  /** Adds a look, or takes note that it has moved. */
  put(look: Look) {
    this.#looks.add(look)
    for (const instance of look.instances) this.#putInstance(instance)
    if (look.objects.length === 0 || this.#withObjects.has(look)) return
    this.#withObjects.add(look)
    this.#haveObjectsChanged = true
  }

  delete(look: Look) {
    this.#looks.delete(look)
    for (const instance of look.instances) this.#deleteInstance(instance)
    if (this.#withObjects.delete(look)) this.#haveObjectsChanged = true
  }

  /** Makes these the whole crowd. */
  replace(looks: ReadonlySet<Look>) {
    for (const look of looks) this.put(look)
    for (const look of this.#looks) if (!looks.has(look)) this.delete(look)
    this.commit()
  }

  /** Ends a run of changes. */
  commit() {
    if (!this.#haveObjectsChanged) return
    this.#haveObjectsChanged = false
    // The objects are lent, not added, which would take them from any other crowd.
    this.#singles.children = [...this.#withObjects].flatMap(({ objects }) => objects)
  }

  #putInstance(instance: Instance) {
    const isMirrored = instance.matrix.determinant() < 0
    const current = this.#batchOf.get(instance)
    if (current?.isMirrored === isMirrored) return current.put(instance)

    this.#deleteInstance(instance)
    const key = `${instance.geometry.id}/${instance.material.uuid}/${isMirrored}`
    const batch = this.#batches.get(key) ?? new Batch(key, instance, isMirrored, this.scene)
    this.#batches.set(key, batch)
    this.#batchOf.set(instance, batch)
    batch.put(instance)
  }

  #deleteInstance(instance: Instance) {
    const batch = this.#batchOf.get(instance)
    this.#batchOf.delete(instance)
    batch?.delete(instance)
    if (!batch?.isEmpty) return
    batch.dispose()
    this.#batches.delete(batch.key)
  }
}
