import type { Pose } from '@manyhands/gizmo-core'
import { type EntityId, LIMITS } from '@manyhands/protocol'
import { Box3, Matrix4, Quaternion, type Ray, Vector3 } from 'three'
import { type Brush, type Hand, onLevel, type Stroke, tooMany } from './brush.ts'
import { type Fit, isSameSort } from './fit.ts'
import { beginFreely } from './free-stamp.ts'
import { CLAIM_INSET, claimOf, poseAt, type Spot, spotsOf } from './grid.ts'
import type { Laying } from './layout.ts'
import type { Neighbour } from './neighbours.ts'
import { rectangle } from './outlines.ts'
import { settings } from './state.ts'

export const stamp: Brush = {
  hover: (hand, ray) => stamp.begin(hand, ray)?.(ray),
  begin: (hand, ray) => (hand.pieces[0].fit.seat === 'free' ? beginFreely(hand, ray) : beginOnGrid(hand, ray)),
}

function beginOnGrid(hand: Hand, ray: Ray): Stroke | undefined {
  const { fit } = hand.pieces[0]
  const aim = aimOf(hand, ray)
  if (!aim) return undefined
  const { start, height, offset } = aim

  return (ray) => {
    const end = onLevel(hand.editor, ray, start.y)?.add(offset)
    if (!end) return undefined
    const spots = spotsOf(fit, { ...settings.getState(), from: [start.x, start.z], to: [end.x, end.z] })
    if (spots.count > LIMITS.strokePieces) return tooMany()
    const { laid, removed, reach } = fill(hand, spots.list(), height)
    const marks = rectangle(reach.min.setY(height), reach.max)
    return { label: 'Stamp', laid, removed, marks, onGrid: end.setY(height) }
  }
}

export const heightOf = ({ origin, fit }: Neighbour) => origin.y - fit.lift

/** Pointing at a wall means that wall's edge, on whatever storey, and not the bit of grid behind it. */
function aimOf({ editor, neighbours, pieces: [{ fit }] }: Hand, ray: Ray) {
  const { height } = settings.getState()
  const onGrid = onLevel(editor, ray, height)
  const isInTheWay = (other: Neighbour) =>
    other.fit.seat === fit.seat && other.fit.layer === 'standing' && other.turns !== undefined
  const hit = fit.seat === 'cell' ? undefined : neighbours.firstAlong(ray, isInTheWay)
  const isHidden = hit && onGrid && hit.distance > onGrid.distanceTo(ray.origin) - 0.01 * fit.module
  if (!hit || isHidden) return onGrid && { start: onGrid, height, offset: new Vector3() }

  // Near its end, the face of a thick wall is nearer to another edge than to its own.
  const { neighbour, point } = hit
  const core = claimOf(neighbour.fit, neighbour.matrix).expandByScalar((-CLAIM_INSET / 4) * fit.module)
  const start = core.clampPoint(point, new Vector3()).setY(point.y)
  return { start, height: heightOf(neighbour), offset: start.clone().sub(point) }
}

const matrixOf = ({ position, rotation }: Omit<Pose, 'scale'>) =>
  new Matrix4().makeRotationFromQuaternion(new Quaternion(...rotation)).setPosition(...position)

/** A piece for each spot, in place of any of its sort that is there. */
function fill({ draw, neighbours, pieces: [{ fit }] }: Hand, spots: readonly Spot[], height: number) {
  const wanted = spots.map((spot) => {
    const { id, piece } = draw(`${spot.at}`)
    const pose = poseAt(piece.fit, spot, height)
    return { id, piece, pose, turns: spot.turns, claim: claimOf(piece.fit, matrixOf(pose)) }
  })
  const reach = wanted.reduce((all, { claim }) => all.union(claim), new Box3())
  const around = reach.clone().expandByScalar(fit.module / 2)
  const rivals = rivalsOf(
    fit,
    neighbours.search((box) => box.intersectsBox(around)),
  )

  const laid: Laying[] = []
  const removed = new Set<EntityId>()
  for (const { claim, turns, ...laying } of wanted) {
    const inTheWay = rivals.filter((rival) => rival.claim.intersectsBox(claim))
    const isThere = ({ item, origin, turns: its }: Neighbour) =>
      item.key === laying.piece.item.key &&
      its === turns &&
      origin.distanceTo(new Vector3(...laying.pose.position)) < 1e-3
    if (inTheWay.some((rival) => isThere(rival) || !neighbours.mayRemove(rival))) continue
    laid.push({ ...laying, replaces: inTheWay.find(({ root }) => !removed.has(root))?.root })
    for (const { root } of inTheWay) removed.add(root)
  }
  return { laid, removed: [...removed], reach: reach.expandByScalar(CLAIM_INSET * fit.module) }
}

const rivalsOf = (fit: Fit, neighbours: readonly Neighbour[]) =>
  neighbours
    .filter((other) => isSameSort(other.fit, fit) && other.turns !== undefined)
    .map((other) => ({ ...other, claim: claimOf(other.fit, other.matrix) }))
