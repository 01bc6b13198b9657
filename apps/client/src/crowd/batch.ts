import { type BufferGeometry, type Camera, type Material, Mesh, type Texture, type WebGLRenderer } from 'three'
import type { Lease } from '../world/pool.ts'
import './batch-shader.ts'
import type { Sight } from './culling.ts'
import { type Draw, DrawList } from './draw-list.ts'
import type { Instance, Stretch } from './instance.ts'
import { instanceTable } from './instance-table.ts'
import { multiDraw } from './multi-draw.ts'
import type { Shadow } from './shadow.ts'

/** Where an instance is in a batch. The batch changes the index as others leave. */
export interface Seat {
  readonly instance: Instance
  readonly batch: Batch
  index: number
}

interface Row extends Draw {
  readonly slots: number[]
  readonly seats: Seat[]
}

/**
 * One draw call: the instances that share buffers and a material, and are all mirrored or all not.
 *
 * three's `BatchedMesh` makes a draw of each instance, and its `InstancedMesh` a call of each mesh. This passes for
 * a `BatchedMesh` with nothing to draw, so that three binds all that it needs, and then makes the call itself.
 */
export class Batch extends Mesh<BufferGeometry, Material> {
  /** Mirroring turns triangles inside out, and three corrects for that only by the whole object. */
  readonly isMirrored: boolean
  readonly #rows = new Map<Stretch, Row>()
  readonly #shadow: Lease<Shadow>
  /** Made when it is next drawn. */
  #list: DrawList | undefined

  // What three's renderer reads of a BatchedMesh.
  readonly isBatchedMesh = true
  readonly _multiDrawCount = 0
  readonly _colorsTexture = null
  _matricesTexture: Texture | undefined
  _indirectTexture: Texture | undefined

  constructor(buffers: BufferGeometry, material: Material, isMirrored: boolean, shadow: Lease<Shadow>) {
    super(buffers, material)
    this.isMirrored = isMirrored
    this.#shadow = shadow
    shadow.value.add(this)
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

  seat(instance: Instance): Seat {
    const { stretch } = instance.prototype
    const row = this.#rows.get(stretch) ?? { stretch, slots: [], seats: [] }
    const seat = { instance, batch: this, index: row.seats.length }
    if (seat.index === 0) this.#rows.set(stretch, row)
    instanceTable.enter(instance)
    row.seats.push(seat)
    row.slots.push(instance.slot)
    this.#dropLists()
    return seat
  }

  unseat({ instance, index }: Seat) {
    const row = this.#rows.get(instance.prototype.stretch)
    const last = row?.seats.pop()
    if (!row || !last) return
    row.slots.pop()
    if (last.index !== index) {
      last.index = index
      row.seats[index] = last
      row.slots[index] = last.instance.slot
    }
    if (row.seats.length === 0) this.#rows.delete(row.stretch)
    instanceTable.leave(instance)
    this.#dropLists()
  }

  /** For when it is empty. */
  override dispose() {
    this.#shadow.value.delete(this)
    this.#shadow.release()
    this.removeFromParent()
  }

  override onBeforeRender(renderer: WebGLRenderer, _scene: unknown, camera: Camera) {
    this.#list ??= new DrawList(this.draws)
    this.#offer(this.#list, renderer, instanceTable.culling.sightOf('colour', camera))
  }

  override onAfterRender(renderer: WebGLRenderer) {
    if (this.#list) multiDraw(renderer, this.#list)
  }

  override onBeforeShadow(renderer: WebGLRenderer, _object: unknown, _camera: Camera, shadowCamera: Camera) {
    this.#offer(this.#shadow.value.list, renderer, instanceTable.culling.sightOf('shadow', shadowCamera))
  }

  override onAfterShadow(renderer: WebGLRenderer) {
    multiDraw(renderer, this.#shadow.value.list)
  }

  #offer(list: DrawList, renderer: WebGLRenderer, sight: Sight) {
    list.keepTo(sight)
    this._indirectTexture = list.texture
    this._matricesTexture = instanceTable.textureFor(renderer)
  }

  #dropLists() {
    this.#list?.texture.dispose()
    this.#list = undefined
    this.#shadow.value.dropList()
  }
}
