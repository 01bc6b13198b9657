import type { Snap, SnapSource } from '../snap.ts'
import type { DragCue, Pixel, TransformDelta, Vec3 } from '../types.ts'
import type { TypedAmount } from './typed-amount.ts'

/**
 * What one handle makes of the pointer, in two stages so that slowing a drag works alike for all of them:
 * first the pointer becomes a reading, and then a reading becomes a delta.
 */
export interface Motion {
  cue: DragCue
  /** Up to three numbers, all 0 at the grabbed pixel. Undefined where a pixel means nothing, and the drag holds. */
  read(pixel: Pixel): Vec3 | undefined
  /** In the unit of `Outcome.amount`. */
  readTyped(text: string): TypedAmount
  resolve(reading: Vec3, intent: Intent): Outcome
}

/** What the user wants, besides what the pointer says. */
export interface Intent {
  /** It replaces the pointer's amount, and is never snapped. */
  typed: number | undefined
  snap: Snap | null
  snapSource: SnapSource | null
  invertsSnap: boolean
  /** Undefined until the pointer has left the grabbed spot: a click must not jump to a grid line or a surface. */
  pointer: Pixel | undefined
}

export interface Outcome {
  delta: TransformDelta
  amount: number
  /** The snap step in force, in the unit of `amount`. */
  step?: number
  /** The point on a surface, or the vertex, that the drag has snapped to. */
  snappedTo?: Vec3
  /** Why the typed text cannot be used. The delta then changes nothing. */
  problem?: string
}
