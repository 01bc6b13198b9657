import { LIMITS } from '@manyhands/protocol'
import { lengthsOf, restingOn } from '@manyhands/scene'
import { Quaternion, Ray, Vector3 } from 'three'
import { type Hand, onLevel, type Stroke, surfaceOrGrid, tooMany, UP } from './brush.ts'
import type { Fit } from './fit.ts'
import { rotationOf, tidy } from './grid.ts'
import { settings } from './state.ts'

/** The upward part of a normal, below which a surface is a wall. */
export const STEEPEST = 0.5
/** Between the pieces of a row, as a share of their width. */
const GAP = 0.1

/** A sconce or a shelf has its origin on its back, and not under it. */
function isMounted({ bounds }: Fit) {
  const [, height, depth] = lengthsOf(bounds)
  return bounds.min[1] < -0.1 * height && Math.abs(bounds.min[2]) < 0.3 * depth
}

/** The pose in which a piece stands on a point, turned and scaled about its foot. */
export function standingOn(point: Vector3, fit: Fit, rotation: Quaternion, scale = 1) {
  const offset = new Vector3(...restingOn([0, 0, 0], fit, scale).position).applyQuaternion(rotation)
  return { position: tidy(offset.add(point).toArray()), rotation: rotation.toArray() }
}

/** For pieces that keep to no grid: one on the surface that is pointed at, and a row of them along a drag. */
export function beginFreely(hand: Hand, ray: Ray): Stroke | undefined {
  const { fit } = hand.pieces[0]
  const hit = surfaceOrGrid(hand, ray)
  if (!hit) return undefined
  const pitch = Math.max(0.1, ...hand.pieces.flatMap(({ fit }) => lengthsOf(fit.bounds).with(1, 0))) * (1 + GAP)
  const isOnWall = Math.abs(hit.normal.y) < STEEPEST
  const outwards = hit.normal.clone().setY(0).normalize()
  const hangs = isOnWall && isMounted(fit)

  /** What is under a point, unless that is a long way down. */
  function settled(point: Vector3, above: number, below: number) {
    const ground = surfaceOrGrid(hand, new Ray(point.clone().addScaledVector(UP, above), UP.clone().negate()))?.point
    return ground && point.y - ground.y <= below ? ground : point
  }
  const start =
    isOnWall && !hangs ? settled(hit.point.clone().addScaledVector(outwards, pitch / 2), 0, Infinity) : hit.point
  const pressed = onLevel(hand.editor, ray, start.y)

  return (ray) => {
    const way = (pressed && onLevel(hand.editor, ray, start.y)?.sub(pressed)) ?? new Vector3()
    if (hangs) way.projectOnPlane(outwards)
    const count = Math.floor(way.length() / pitch) + 1
    if (count > LIMITS.strokePieces) return tooMany()

    const turn = new Quaternion(...rotationOf(settings.getState().turns))
    const facing = new Quaternion().setFromAxisAngle(UP, Math.atan2(outwards.x, outwards.z)).toArray()
    const laid = Array.from({ length: count }, (_, at) => {
      const { id, piece } = hand.draw(String(at))
      const point = way
        .clone()
        .setLength(at * pitch)
        .add(start)
      if (hangs) return { id, piece, pose: { position: tidy(point.toArray()), rotation: facing } }
      return { id, piece, pose: standingOn(at === 0 ? point : settled(point, pitch / 2, pitch), piece.fit, turn) }
    })
    return { label: 'Stamp', laid, removed: [], marks: count > 1 ? [[start, way.add(start)]] : [] }
  }
}
