import { type Matrix4, Vector3 } from 'three'

/** In camera distances. A point this far from the render origin is still placed to within a fiftieth of a pixel. */
const MAX_DRIFT = 200

/**
 * The GPU works in float32, which 5,000 km out has steps of half a metre. So all that it is given is in render space: the
 * world less this point, which stays near the camera. Picking, snapping and the document are in world space.
 */
export const renderOrigin = new Vector3()

/** Says whether the origin has moved, after which all that is in render space has to be placed again. */
export function keepOriginNear(target: Vector3, cameraDistance: number): boolean {
  if (renderOrigin.distanceTo(target) <= cameraDistance * MAX_DRIFT) return false
  renderOrigin.copy(target)
  return true
}

/** Makes a matrix that leads into the world lead into the same axes about another origin. It changes the matrix. */
export function relativeTo({ x, y, z }: Vector3, matrix: Matrix4): Matrix4 {
  matrix.elements[12] -= x
  matrix.elements[13] -= y
  matrix.elements[14] -= z
  return matrix
}
