import { Box3, type Matrix4, Vector3 } from 'three'
import type { Segment } from '../../render/viewport/project.ts'
import { placed } from '../../render/viewport/wires.ts'
import type { Fit } from './fit.ts'

/** The level rectangle with these two corners, at the first's height. */
export function rectangle(a: Vector3, b: Vector3): Segment[] {
  const corners = [a, new Vector3(b.x, a.y, a.z), new Vector3(b.x, a.y, b.z), new Vector3(a.x, a.y, b.z)]
  return corners.map((corner, at) => [corner, corners[(at + 1) % 4] as Vector3])
}

export function boxAround({ fit: { bounds }, matrix }: { fit: Fit; matrix: Matrix4 }): Segment[] {
  const { min, max } = new Box3(new Vector3(...bounds.min), new Vector3(...bounds.max))
  const base = rectangle(min, max)
  const uprights = base.map(([corner]): Segment => [corner, corner.clone().setY(max.y)])
  return placed([...base, ...uprights, ...rectangle(max, min)], matrix)
}
