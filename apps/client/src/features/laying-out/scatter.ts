import { type EntityId, LIMITS } from '@manyhands/protocol'
import { MathUtils, Matrix4, Quaternion, Ray, Sphere, Vector3 } from 'three'
import { circle, placed } from '../../render/viewport/wires.ts'
import { type Brush, type Hand, type Stroke, surfaceOrGrid, tooMany, UP } from './brush.ts'
import { STEEPEST, standingOn } from './free-stamp.ts'
import type { Laying } from './layout.ts'
import type { Neighbour } from './neighbours.ts'
import { settings } from './state.ts'

/** Where the brush touches a surface. */
interface Dab {
  point: Vector3
  normal: Vector3
}

/** Attempts for each piece that could fit in the brush. More would pack them so tightly that they looked regular. */
const TRIES = 2
const MOST_TRIES = 400
/** In radii. A quick hand leaves no gaps, and a slow one adds no more. */
const DAB_EVERY = 0.5
const MOST_DABS = 16

/** The brush ignores the pieces that it scatters, and hits the surface beneath them. */
const isChosenIn =
  ({ pieces }: Hand) =>
  (neighbour: Neighbour) =>
    pieces.some(({ item }) => item.key === neighbour.item.key)

const tilt = (normal: Vector3) => new Quaternion().setFromUnitVectors(UP, normal)

function ringAround({ point, normal }: Dab) {
  const facing = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), normal)
  return placed(circle(settings.getState().radius), new Matrix4().makeRotationFromQuaternion(facing).setPosition(point))
}

/** Calls `dab` at even steps along the way that the pointer takes over the surfaces. Gives where it is now. */
function dabbing(hand: Hand, dab: (at: Dab) => void) {
  let last: Vector3 | undefined
  return (ray: Ray) => {
    const hit = surfaceOrGrid(hand, ray, isChosenIn(hand))
    if (!hit) return undefined
    const steps = last ? Math.floor(last.distanceTo(hit.point) / (settings.getState().radius * DAB_EVERY)) : 1
    // Nothing is scattered along a jump between surfaces, as from a roof to the ground behind it.
    const count = steps > MOST_DABS ? 1 : steps
    for (let at = 1; at <= count; at++) dab({ ...hit, point: (last ?? hit.point).clone().lerp(hit.point, at / count) })
    if (count > 0) last = hit.point
    return hit
  }
}

function scatteredNear(hand: Hand, point: Vector3, reach: number) {
  const sphere = new Sphere(point, reach)
  const near = hand.neighbours.search((box) => box.intersectsSphere(sphere))
  return near.filter((each) => isChosenIn(hand)(each) && sphere.containsPoint(each.origin))
}

/** A random place in the brush's disc, on a surface that can be seen from its middle: never in a wall, or behind one. */
function dart(hand: Hand, { point, normal }: Dab, isFree: (point: Vector3) => boolean): Dab | undefined {
  const { radius, leans } = settings.getState()
  const offset = new Vector3().setFromCylindricalCoords(
    radius * Math.sqrt(Math.random()),
    2 * Math.PI * Math.random(),
    0,
  )
  offset.applyQuaternion(tilt(normal))
  if (!isFree(offset.clone().add(point))) return undefined

  const isPassed = isChosenIn(hand)
  const eye = point.clone().addScaledVector(normal, Math.min(radius / 2, 1.5))
  const inTheWay = hand.neighbours.surface(new Ray(eye, offset.clone().normalize()), isPassed)
  if (inTheWay && inTheWay.distance < offset.length()) return undefined
  const above = offset.add(eye)
  const hit = surfaceOrGrid(hand, new Ray(above, normal.clone().negate()), isPassed)
  const isInReach = hit && hit.point.distanceTo(above) <= radius
  return isInReach && (leans || hit.normal.y >= STEEPEST) && isFree(hit.point) ? hit : undefined
}

export const scatter: Brush = {
  hover,
  begin(hand): Stroke {
    const laid: (Laying & Dab)[] = []
    const follow = dabbing(hand, (dab) => {
      const { radius, spacing, turnDeg, leastScale, mostScale, leans } = settings.getState()
      const reach = 1.5 * radius + spacing
      const mine = laid.map(({ point }) => point).filter((point) => point.distanceTo(dab.point) < reach)
      const taken = [...mine, ...scatteredNear(hand, dab.point, reach).map(({ origin }) => origin)]
      const isFree = (point: Vector3) => taken.every((other) => other.distanceTo(point) >= spacing)

      const tries = Math.min(Math.ceil(TRIES * Math.PI * (radius / spacing) ** 2), MOST_TRIES)
      for (let tried = 0; tried < tries && laid.length < LIMITS.strokePieces; tried++) {
        const hit = dart(hand, dab, isFree)
        if (!hit) continue
        const { id, piece } = hand.draw(String(laid.length))
        const turn = new Quaternion().setFromAxisAngle(UP, MathUtils.degToRad(MathUtils.randFloatSpread(2 * turnDeg)))
        const size = Number(MathUtils.randFloat(leastScale, mostScale).toPrecision(3))
        const pose = standingOn(hit.point, piece.fit, leans ? tilt(hit.normal).multiply(turn) : turn, size)
        laid.push({ ...hit, id, piece, pose: { ...pose, scale: [size, size, size] } })
        taken.push(hit.point)
      }
    })
    return (ray) => {
      if (laid.length >= LIMITS.strokePieces) return tooMany()
      const at = follow(ray)
      return at && { label: 'Scatter', laid: [...laid], removed: [], marks: ringAround(at) }
    }
  },
}

/** Takes away the chosen pieces, and nothing else, wherever the brush goes. */
export const scatterEraser: Brush = {
  hover,
  begin(hand) {
    const removed = new Set<EntityId>()
    const follow = dabbing(hand, ({ point }) => {
      const near = scatteredNear(hand, point, settings.getState().radius)
      for (const each of near) if (hand.neighbours.mayRemove(each)) removed.add(each.root)
    })
    return (ray) => {
      const at = follow(ray)
      return at && { label: 'Erase', laid: [], removed: [...removed], marks: ringAround(at) }
    }
  },
}

function hover(hand: Hand, ray: Ray) {
  const hit = surfaceOrGrid(hand, ray, isChosenIn(hand))
  return hit && { marks: ringAround(hit) }
}
