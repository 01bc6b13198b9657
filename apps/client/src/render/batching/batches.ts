import { Group, InstancedMesh, type Material, Scene, type Vector3 } from 'three'
import { relativeTo, renderOrigin } from '../render-origin.ts'
import { Batch, type BatchEntry } from './batch.ts'
import { Distances } from './distances.ts'
import type { Instance } from './instance.ts'
import { instanceTable } from './instance-table.ts'
import { Pool } from './pool.ts'
import type { Drawable, Renderable } from './renderable.ts'
import { Shadow } from './shadow.ts'

const isMirrored = ({ matrix }: Instance) => matrix.determinantAffine() < 0

/**
 * Draws renderables in as few calls as it can. A renderable may be in several sets of batches, such as the world and an
 * outline mask. They share one instance table, so moving it in one moves it in all.
 */
export class Batches {
  readonly scene = new Scene()
  readonly #singles = new Group()
  readonly #byMaterial = new Map<Material, Batch[]>()
  readonly #shadows = new Pool<Shadow>()
  readonly #withObjects = new Set<Renderable>()
  #objects: Drawable[] = []
  #haveObjectsChanged = false

  /** With a material, everything is drawn in that one. */
  constructor(material?: Material) {
    this.scene.overrideMaterial = material ?? null
    this.scene.matrixWorldAutoUpdate = false
    this.scene.onBeforeRender = () => {
      for (const { matrix, matrixWorld } of this.#objects) relativeTo(renderOrigin, matrixWorld.copy(matrix))
    }
    this.scene.add(this.#singles)
  }

  get isEmpty() {
    return this.#byMaterial.size + this.#withObjects.size === 0
  }

  /** Returns the renderable's entries, which the caller keeps and passes to `move` and `delete`. */
  add(renderable: Renderable): BatchEntry[] {
    if (renderable.objects.length > 0) {
      this.#withObjects.add(renderable)
      this.#haveObjectsChanged = true
    }
    return renderable.instances.map((instance) => this.#addInstance(instance))
  }

  /** Uploads new matrices. An instance that has become mirrored, or stopped being so, changes batch. */
  move(entries: BatchEntry[]) {
    for (const entry of entries) {
      instanceTable.place(entry.instance)
      if (entry.batch.isMirrored === isMirrored(entry.instance)) continue
      entries[entries.indexOf(entry)] = this.#addInstance(entry.instance)
      this.#removeInstance(entry)
    }
  }

  delete(renderable: Renderable, entries: readonly BatchEntry[]) {
    for (const entry of entries) this.#removeInstance(entry)
    if (renderable.objects.length > 0 && this.#withObjects.delete(renderable)) this.#haveObjectsChanged = true
  }

  /** Call this once after a run of changes. */
  commit() {
    if (!this.#haveObjectsChanged) return
    this.#haveObjectsChanged = false
    this.#objects = [...this.#withObjects].flatMap(({ objects }) => objects)
    // `Group.add` would remove each object from any other set of batches that draws it.
    this.#singles.children = this.#objects
  }

  /** To these objects, and to the instances of every set of batches. */
  distancesFrom(worldEye: Vector3, nearLimit: number): Distances {
    const { nearest, farthest } = instanceTable.distancesFrom(worldEye, nearLimit)
    const distances = new Distances(worldEye, nearest, farthest)
    for (const object of this.#objects) {
      if (object instanceof InstancedMesh) {
        if (!object.boundingBox) object.computeBoundingBox()
        if (object.boundingBox) distances.addBox(object.boundingBox, object.matrix)
      } else distances.add(object.geometry, object.matrix)
    }
    return distances
  }

  #addInstance(instance: Instance): BatchEntry {
    const { buffers } = instance.prototype.range
    const material = this.scene.overrideMaterial ?? instance.prototype.material
    const mirrored = isMirrored(instance)
    const batches = this.#byMaterial.get(material) ?? []
    for (const batch of batches) {
      if (batch.geometry === buffers && batch.isMirrored === mirrored) return batch.addInstance(instance)
    }
    const shadow = this.#shadows.lease(Shadow.keyOf(buffers, material, mirrored), () => new Shadow())
    const batch = new Batch(buffers, material, mirrored, shadow)
    this.#byMaterial.set(material, [...batches, batch])
    this.scene.add(batch)
    return batch.addInstance(instance)
  }

  #removeInstance(entry: BatchEntry) {
    const { batch } = entry
    batch.removeInstance(entry)
    if (!batch.isEmpty) return
    batch.dispose()
    const others = this.#byMaterial.get(batch.material)?.filter((each) => each !== batch) ?? []
    if (others.length > 0) this.#byMaterial.set(batch.material, others)
    else this.#byMaterial.delete(batch.material)
  }
}
