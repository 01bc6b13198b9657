import type { Vec3 } from '@manyhands/gizmo-core'
import type { Vec2 } from '@manyhands/protocol'
import type { NewEntity } from '@manyhands/scene'
import { Matrix4, Quaternion } from 'three'
import { neat, type Sheet } from './sheet.ts'
import type { DrawnKind } from './state.ts'

/** Low enough to walk up. */
const STEP_HEIGHT = 0.2
/** Lifts a plane clear of what it lies on, with which it would flicker. */
const PLANE_LIFT = 0.01
/** A hole in a plane needs some depth. */
const LEAST_DEPTH = 0.1

/** On a wall, the others stay upright. These have their axis out of any surface, as a round window does. */
const ALONG_NORMAL: readonly DrawnKind[] = ['cylinder', 'cone', 'plane']

export interface Block {
  /** Opposite corners on the sheet. */
  from: Vec2
  to: Vec2
  /** Out of the sheet. */
  low: number
  high: number
}

/** The depth that takes a hole right through the shape that it is drawn on. */
export function through({ on }: Sheet): Pick<Block, 'low' | 'high'> {
  const [low, high] = [neat(on?.box.min.y ?? 0), neat(on?.box.max.y ?? 0)]
  return high > low ? { low, high } : { low: -LEAST_DEPTH / 2, high: LEAST_DEPTH / 2 }
}

/** The shape that fills a block, with its pose in the world. */
export function shapeIn(sheet: Sheet, { from, to, low, high }: Block, kind: DrawnKind, isHole: boolean): NewEntity {
  const [across, down] = [to[0] - from[0], to[1] - from[1]]
  const [width, depth, height] = [across, down, high - low].map((metres) => neat(Math.abs(metres))) as Vec3
  const turn = new Matrix4()
  let size: Vec3 = [width, kind === 'plane' ? 1 : height, depth]

  if (sheet.isUpright && !ALONG_NORMAL.includes(kind)) {
    turn.makeRotationX(-Math.PI / 2)
    size = [width, depth, height]
  } else if (kind === 'stairs' || kind === 'ramp') {
    // They climb along their longer side, the way that the pointer went.
    const quarters = width > depth ? -Math.sign(across) : down > 0 ? 2 : 0
    turn.makeRotationY((quarters * Math.PI) / 2)
    if (width > depth) size = [depth, height, width]
  } else if (kind === 'arch' && depth > width) {
    turn.makeRotationY(Math.PI / 2)
    size = [depth, height, width]
  }

  const middle = sheet.worldOf(
    [from[0] + across / 2, from[1] + down / 2],
    kind === 'plane' ? PLANE_LIFT : (low + high) / 2,
  )
  return {
    content: { kind },
    shape: { size, ...(isHole && { hole: true }), ...(kind === 'stairs' && { stepHeight: STEP_HEIGHT }) },
    position: middle.toArray().map(neat) as Vec3,
    rotation: new Quaternion().setFromRotationMatrix(turn.premultiply(sheet.toWorld)).normalize().toArray(),
  }
}
