import { MathUtils, Matrix4, Vector3 } from 'three'
import type { Segment } from './project.ts'

const CIRCLE_SIDES = 40

const loop = (corners: Vector3[]): Segment[] =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] as Vector3])

/** Points around the Z axis, so far down it. */
export const ringPoints = (radius: number, depth: number, count: number) =>
  Array.from({ length: count }, (_, index) => {
    const angleRad = (2 * Math.PI * index) / count
    return new Vector3(radius * Math.cos(angleRad), radius * Math.sin(angleRad), -depth)
  })

export const circle = (radius: number, depth = 0) => loop(ringPoints(radius, depth, CIRCLE_SIDES))

/** Three circles that outline a ball. */
export const rings = (radius: number) =>
  [new Matrix4(), new Matrix4().makeRotationX(Math.PI / 2), new Matrix4().makeRotationY(Math.PI / 2)].flatMap((turn) =>
    placed(circle(radius), turn),
  )

export const raysTo = (points: Vector3[]) => points.map((point): Segment => [new Vector3(), point])

/** A pyramid that looks down -Z, with a peak to show which way is up. */
export function frustum(fovDeg: number, edgeLength: number): Segment[] {
  const halfHeight = Math.tan(MathUtils.degToRad(fovDeg / 2))
  const halfWidth = (halfHeight * 16) / 9
  const scale = edgeLength / Math.hypot(halfWidth, halfHeight, 1)
  const at = (x: number, y: number) => new Vector3(x * halfWidth, y * halfHeight, -1).multiplyScalar(scale)
  const corners = [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)]
  return [...raysTo(corners), ...loop(corners), ...loop([at(-0.35, 1.15), at(0.35, 1.15), at(0, 1.6)])]
}

export const placed = (segments: Segment[], matrix: Matrix4): Segment[] =>
  segments.map(([from, to]) => [from.clone().applyMatrix4(matrix), to.clone().applyMatrix4(matrix)])
