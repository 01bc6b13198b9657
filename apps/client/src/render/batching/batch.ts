import type { BufferGeometry, Camera, Material, WebGLRenderer } from 'three'
import { EmptyBatchedMesh } from '../three-internals/batched-mesh-fields.ts'
import { multiDraw } from '../three-internals/multi-draw.ts'
import type { Visibility } from './culling.ts'
import { type Draw, DrawList } from './draw-list.ts'
import type { DrawRange, Instance } from './instance.ts'
import { instanceTable } from './instance-table.ts'
import type { Lease } from './pool.ts'
import type { Shadow } from './shadow.ts'

/** The place of an instance in a batch. The batch updates `index` when other instances are removed. */
export interface BatchEntry {
  readonly instance: Instance
  readonly batch: Batch
  index: number
}

interface Row extends Draw {
  readonly slots: number[]
  readonly entries: BatchEntry[]
}

/**
 * One draw call: the instances that share buffers and a material, and are all mirrored or all not.
 *
 * three's `BatchedMesh` makes a draw of each instance, and its `InstancedMesh` a call of each mesh. This makes one
 * instanced multi-draw call for all its meshes.
 */
export class Batch extends EmptyBatchedMesh {
  /** Mirroring turns triangles inside out, and three corrects for that only by the whole object. */
  readonly isMirrored: boolean
  readonly #rows = new Map<DrawRange, Row>()
  readonly #shadow: Lease<Shadow>
  /** Undefined after a change, until the batch is next drawn. */
  #list: DrawList | undefined

  constructor(buffers: BufferGeometry, material: Material, isMirrored: boolean, shadow: Lease<Shadow>) {
    super(buffers, material)
    this.isMirrored = isMirrored
    this.#shadow = shadow
    if (!material.transparent) shadow.value.add(this)
    this.receiveShadow = true
    this.frustumCulled = this.matrixAutoUpdate = this.matrixWorldAutoUpdate = false
    if (isMirrored) this.matrixWorld.makeScale(-1, 1, 1)
  }

  get isEmpty() {
    return this.#rows.size === 0
  }

  get draws(): Draw[] {
    return [...this.#rows.values()]
  }

  addInstance(instance: Instance): BatchEntry {
    const { range } = instance.prototype
    const row = this.#rows.get(range) ?? { range, slots: [], entries: [] }
    const entry = { instance, batch: this, index: row.entries.length }
    if (entry.index === 0) this.#rows.set(range, row)
    instanceTable.enter(instance)
    row.entries.push(entry)
    row.slots.push(instance.slot)
    this.#dropLists()
    return entry
  }

  removeInstance({ instance, index }: BatchEntry) {
    const row = this.#rows.get(instance.prototype.range)
    const last = row?.entries.pop()
    if (!row || !last) return
    row.slots.pop()
    if (last.index !== index) {
      last.index = index
      row.entries[index] = last
      row.slots[index] = last.instance.slot
    }
    if (row.entries.length === 0) this.#rows.delete(row.range)
    instanceTable.leave(instance)
    this.#dropLists()
  }

  /** Call this once the batch is empty. */
  override dispose() {
    this.#shadow.value.delete(this)
    this.#shadow.release()
    this.removeFromParent()
  }

  override onBeforeRender(renderer: WebGLRenderer, _scene: unknown, camera: Camera) {
    this.#list ??= new DrawList(this.draws)
    this.#bind(this.#list, renderer, instanceTable.culling.visibilityFor('colour', camera))
  }

  override onAfterRender(renderer: WebGLRenderer) {
    if (this.#list) multiDraw(renderer, this.#list)
  }

  override onBeforeShadow(renderer: WebGLRenderer, _object: unknown, _camera: Camera, shadowCamera: Camera) {
    this.#bind(this.#shadow.value.list, renderer, instanceTable.culling.visibilityFor('shadow', shadowCamera))
  }

  override onAfterShadow(renderer: WebGLRenderer) {
    multiDraw(renderer, this.#shadow.value.list)
  }

  #bind(list: DrawList, renderer: WebGLRenderer, visibility: Visibility) {
    list.cullTo(visibility)
    this.setTextures(instanceTable.textureFor(renderer), list.texture)
  }

  #dropLists() {
    this.#list?.texture.dispose()
    this.#list = undefined
    this.#shadow.value.dropList()
  }
}
