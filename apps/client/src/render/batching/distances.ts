import { Box3, type BufferGeometry, type Matrix4, Vector3 } from 'three'

const [box, corner] = [new Box3(), new Vector3()]

/** Bounds on how near to an eye and how far from it some things are. The camera's depth range is fitted to them. */
export class Distances {
  readonly eye: Vector3
  nearest: number
  farthest: number

  constructor(eye: Vector3, nearest = Infinity, farthest = 0) {
    this.eye = eye
    this.nearest = nearest
    this.farthest = farthest
  }

  add(geometry: BufferGeometry, toWorld: Matrix4) {
    if (!geometry.boundingBox) geometry.computeBoundingBox()
    if (geometry.boundingBox) this.addBox(geometry.boundingBox, toWorld)
  }

  addBox(localBox: Box3, toWorld: Matrix4) {
    if (localBox.isEmpty()) return
    const { min, max } = box.copy(localBox).applyMatrix4(toWorld)
    this.nearest = Math.min(this.nearest, box.distanceToPoint(this.eye))
    this.farthest = Math.max(this.farthest, corner.subVectors(this.eye, min).max(max.sub(this.eye)).length())
  }
}
