import type { Vec3 } from '@manyhands/gizmo-core'
import { Vector3 } from 'three'

/** A little longer than the gap between two updates of a person's camera. */
const GLIDE_MS = 80

/** A point that glides to each place that it is told of. */
export class EasedPoint {
  #glide: { from: Vector3; to: Vector3; startMs: number } | undefined

  /** Without a place there is no point, and the next one appears at once. */
  follow(place: Vec3 | undefined, nowMs: number): Vector3 | undefined {
    const to = place && new Vector3(...place)
    if (!to) this.#glide = undefined
    else if (!this.#glide?.to.equals(to)) this.#glide = { from: this.#at(nowMs) ?? to, to, startMs: nowMs }
    return this.#at(nowMs)
  }

  isMoving(nowMs: number) {
    return this.#glide !== undefined && nowMs < this.#glide.startMs + GLIDE_MS
  }

  #at(nowMs: number) {
    if (!this.#glide) return undefined
    const { from, to, startMs } = this.#glide
    return from.clone().lerp(to, Math.min((nowMs - startMs) / GLIDE_MS, 1))
  }
}
