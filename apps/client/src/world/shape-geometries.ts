import type { ShapeKind } from '@manyhands/protocol'
import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  PlaneGeometry,
  Shape,
  SphereGeometry,
  Vector2,
} from 'three'

const ROUND_SEGMENTS = 40
const STAIR_STEPS = 5

/** Each fills the cube from -0.5 to 0.5, but for the plane. Ramps and stairs climb towards -Z. */
export const SHAPE_GEOMETRIES: Record<ShapeKind, () => BufferGeometry> = {
  box: () => new BoxGeometry(),
  sphere: () => new SphereGeometry(0.5, ROUND_SEGMENTS, ROUND_SEGMENTS / 2),
  cylinder: () => new CylinderGeometry(0.5, 0.5, 1, ROUND_SEGMENTS),
  cone: () => new ConeGeometry(0.5, 1, ROUND_SEGMENTS),
  plane: () => new PlaneGeometry().rotateX(-Math.PI / 2),
  ramp: () => climb([new Vector2(1, 1)]),
  stairs: () => climb(Array.from({ length: STAIR_STEPS }, (_, step) => stepCorners(step)).flat()),
}

const stepCorners = (step: number) =>
  [new Vector2(step, step + 1), new Vector2(step + 1, step + 1)].map((corner) => corner.divideScalar(STAIR_STEPS))

/** A solid whose side view rises from (0, 0) through these corners to (1, 1). */
function climb(corners: Vector2[]): BufferGeometry {
  const profile = new Shape([new Vector2(0, 0), ...corners, new Vector2(1, 0)])
  return new ExtrudeGeometry(profile, { depth: 1, bevelEnabled: false }).center().rotateY(Math.PI / 2)
}
