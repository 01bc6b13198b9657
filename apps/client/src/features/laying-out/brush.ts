import { type EntityId, type Failure, fail, LIMITS } from '@manyhands/protocol'
import { Plane, type Ray, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import type { Segment } from '../../render/viewport/project.ts'
import type { KitPiece } from './kit.ts'
import type { Layout } from './layout.ts'
import type { Neighbours } from './neighbours.ts'
import { settings } from './state.ts'

/** What a brush works with. */
export interface Hand {
  editor: Editor
  /** The first says how they all go on the grid. */
  pieces: readonly [KitPiece, ...KitPiece[]]
  neighbours: Neighbours
  /** The id and the piece for a place, which stay the same until the gesture ends. */
  draw(place: string): { id: EntityId; piece: KitPiece }
}

/** What letting go would do, and the lines that show it. */
export interface Outcome extends Layout {
  marks: Segment[]
  /** The point that the grid is drawn around. */
  onGrid?: Vector3
}

/** Called with each pointer ray of a gesture, including the first. Undefined keeps the previous outcome. */
export type Stroke = (ray: Ray) => Outcome | Failure | undefined

export interface Brush {
  /** What shows before the press. */
  hover(hand: Hand, ray: Ray): Partial<Outcome> | Failure | undefined
  /** Undefined if the ray meets nothing to work on. */
  begin(hand: Hand, ray: Ray): Stroke | undefined
}

export const UP = new Vector3(0, 1, 0)

export const tooMany = () =>
  fail('limit', `One drag lays at most ${LIMITS.strokePieces.toLocaleString('en')} pieces. Lay the rest with another.`)

/** In camera distances. Beyond it is the horizon, where a pixel is many cells. */
const FURTHEST = 12

/** Where a ray meets the level plane at a height. */
export function onLevel({ viewport: { rig } }: Editor, ray: Ray, height: number) {
  const point = ray.intersectPlane(new Plane(UP, -height), new Vector3())?.setY(height)
  return point && point.distanceTo(rig.target) < rig.distance * FURTHEST + 50 ? point : undefined
}

/** The surface along a ray or, where there is none, the grid. A raised grid also covers what is under it. */
export function surfaceOrGrid({ editor, neighbours }: Hand, ray: Ray, isPassed?: Parameters<Neighbours['surface']>[1]) {
  const { height } = settings.getState()
  const hit = neighbours.surface(ray, isPassed)
  const point = onLevel(editor, ray, height)
  const isCovered = hit && point && height > 0 && hit.point.y < height - 0.25
  return hit && !isCovered ? hit : point && { point, normal: UP, neighbour: undefined }
}
