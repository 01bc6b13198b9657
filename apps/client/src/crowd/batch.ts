import { type BufferAttribute, DynamicDrawUsage, InstancedMesh, Matrix4, type Object3D, ShaderChunk } from 'three'
import type { Instance } from './look.ts'

const MIRROR = new Matrix4().makeScale(-1, 1, 1)
const FIRST_CAPACITY = 16
const MAX_UPLOADS = 64
/** Sending this many unchanged numbers costs less than one more call. */
const BRIDGED_GAP = 1024
const unmirrored = new Matrix4()

// three's shortcut for an instance's normals is wrong under shear, which any scaled group can give its children.
ShaderChunk.defaultnormal_vertex = ShaderChunk.defaultnormal_vertex.replace(
  /transformedNormal \/= vec3\( dot\( im\[[^;]*;\s*transformedNormal = im \* transformedNormal;/,
  'transformedNormal = mat3(cross(im[1], im[2]), cross(im[2], im[0]), cross(im[0], im[1])) * transformedNormal;',
)

/** Where an instance is in a batch. The batch changes the slot as others leave. */
export interface Seat {
  readonly instance: Instance
  readonly batch: Batch
  slot: number
}

/** One draw call: the instances that share a geometry and a material, and are all mirrored or all not. */
export class Batch {
  readonly key: string
  /** Mirroring turns triangles inside out, and three corrects for that only by the whole object. */
  readonly isMirrored: boolean
  readonly #parent: Object3D
  readonly #seats: Seat[] = []
  #mesh: InstancedMesh

  constructor(key: string, model: Instance, isMirrored: boolean, parent: Object3D) {
    this.key = key
    this.isMirrored = isMirrored
    this.#parent = parent
    this.#mesh = this.#createMesh(model, FIRST_CAPACITY)
  }

  get isEmpty() {
    return this.#seats.length === 0
  }

  add(instance: Instance): Seat {
    const seat = { instance, batch: this, slot: this.#seats.length }
    if (seat.slot === this.#mesh.instanceMatrix.count) this.#grow(instance)
    this.#assign(seat.slot, seat)
    this.#mesh.count = this.#seats.length
    return seat
  }

  /** Takes note of where an instance now is. */
  move({ slot, instance: { matrix } }: Seat) {
    this.#mesh.setMatrixAt(slot, this.isMirrored ? unmirrored.multiplyMatrices(MIRROR, matrix) : matrix)
    upload(this.#mesh.instanceMatrix, slot)
  }

  delete(seat: Seat) {
    const last = this.#seats.pop()
    if (last && last !== seat) this.#assign(seat.slot, last)
    this.#mesh.count = this.#seats.length
  }

  dispose() {
    this.#mesh.removeFromParent().dispose()
  }

  #assign(slot: number, seat: Seat) {
    this.#seats[slot] = seat
    seat.slot = slot
    this.move(seat)
    if (!seat.instance.color) return
    this.#mesh.setColorAt(slot, seat.instance.color)
    if (this.#mesh.instanceColor) upload(this.#mesh.instanceColor, slot)
  }

  #grow(model: Instance) {
    this.dispose()
    this.#mesh = this.#createMesh(model, this.#seats.length * 2)
    for (const seat of this.#seats) this.#assign(seat.slot, seat)
  }

  #createMesh({ geometry, material }: Instance, capacity: number) {
    const mesh = new InstancedMesh(geometry, material, capacity)
    mesh.instanceMatrix.setUsage(DynamicDrawUsage)
    mesh.castShadow = mesh.receiveShadow = true
    mesh.frustumCulled = false
    if (this.isMirrored) mesh.matrixWorld.copy(MIRROR)
    this.#parent.add(mesh)
    return mesh
  }
}

/** Changed slots that lie close together go to the GPU as one stretch, and so do a great many scattered ones. */
function upload(attribute: BufferAttribute, slot: number) {
  const start = slot * attribute.itemSize
  const stretch = attribute.updateRanges.at(-1)
  const isNear = stretch && start > stretch.start - BRIDGED_GAP && start < stretch.start + stretch.count + BRIDGED_GAP
  attribute.needsUpdate = true
  if (!stretch || (!isNear && attribute.updateRanges.length < MAX_UPLOADS)) {
    return attribute.addUpdateRange(start, attribute.itemSize)
  }
  const end = Math.max(stretch.start + stretch.count, start + attribute.itemSize)
  stretch.start = Math.min(stretch.start, start)
  stretch.count = end - stretch.start
}
