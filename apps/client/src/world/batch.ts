import { type BufferAttribute, DynamicDrawUsage, InstancedMesh, Matrix4, type Object3D, ShaderChunk } from 'three'
import type { Instance } from './look.ts'

const MIRROR = new Matrix4().makeScale(-1, 1, 1)
const FIRST_CAPACITY = 4
const MAX_UPLOADS = 64
const unmirrored = new Matrix4()

// three's shortcut for an instance's normals is wrong under shear, which any scaled group can give its children.
ShaderChunk.defaultnormal_vertex = ShaderChunk.defaultnormal_vertex.replace(
  /transformedNormal \/= vec3\( dot\( im\[[^;]*;\s*transformedNormal = im \* transformedNormal;/,
  'transformedNormal = mat3(cross(im[1], im[2]), cross(im[2], im[0]), cross(im[0], im[1])) * transformedNormal;',
)

/** One draw call: the instances that share a geometry and a material, and are all mirrored or all not. */
export class Batch {
  readonly key: string
  /** Mirroring turns triangles inside out, and three corrects for that only by the whole object. */
  readonly isMirrored: boolean
  readonly #parent: Object3D
  readonly #members: Instance[] = []
  readonly #slots = new Map<Instance, number>()
  #mesh: InstancedMesh

  constructor(key: string, model: Instance, isMirrored: boolean, parent: Object3D) {
    this.key = key
    this.isMirrored = isMirrored
    this.#parent = parent
    this.#mesh = this.#createMesh(model, FIRST_CAPACITY)
  }

  get isEmpty() {
    return this.#members.length === 0
  }

  /** Adds an instance, or takes note of where it now is. */
  put(instance: Instance) {
    const known = this.#slots.get(instance)
    if (known !== undefined) return this.#writeMatrix(known, instance)
    if (this.#members.length === this.#mesh.instanceMatrix.count) this.#grow(instance)
    this.#assign(this.#members.length, instance)
    this.#mesh.count = this.#members.length
  }

  delete(instance: Instance) {
    const slot = this.#slots.get(instance)
    if (slot === undefined) return
    this.#slots.delete(instance)
    const last = this.#members.pop()
    if (last && last !== instance) this.#assign(slot, last)
    this.#mesh.count = this.#members.length
  }

  dispose() {
    this.#mesh.removeFromParent().dispose()
  }

  #assign(slot: number, instance: Instance) {
    this.#members[slot] = instance
    this.#slots.set(instance, slot)
    this.#writeMatrix(slot, instance)
    if (!instance.color) return
    this.#mesh.setColorAt(slot, instance.color)
    if (this.#mesh.instanceColor) upload(this.#mesh.instanceColor, slot)
  }

  #writeMatrix(slot: number, { matrix }: Instance) {
    this.#mesh.setMatrixAt(slot, this.isMirrored ? unmirrored.multiplyMatrices(MIRROR, matrix) : matrix)
    upload(this.#mesh.instanceMatrix, slot)
  }

  #grow(model: Instance) {
    this.dispose()
    this.#mesh = this.#createMesh(model, this.#members.length * 2)
    for (const [slot, member] of this.#members.entries()) this.#assign(slot, member)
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

/** A few changed slots go to the GPU one by one, and many as one stretch. */
function upload(attribute: BufferAttribute, slot: number) {
  const start = slot * attribute.itemSize
  const stretch = attribute.updateRanges[MAX_UPLOADS - 1]
  attribute.needsUpdate = true
  if (!stretch) return attribute.addUpdateRange(start, attribute.itemSize)
  const end = Math.max(stretch.start + stretch.count, start + attribute.itemSize)
  stretch.start = Math.min(stretch.start, start)
  stretch.count = end - stretch.start
}
