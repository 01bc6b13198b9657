import type { PlayerBody } from '@manyhands/scene'
import { MathUtils, Triangle, type Vector2, Vector3 } from 'three'
import { extremeWithin, nearestBetween } from './cylinder.ts'
import type { Face } from './obstacles.ts'

/** In radii. A longer move is made in several, so that no wall is too thin to stop it. */
export const STRIDE = 0.2
/** In radii. The body stands on less than its width, or it could climb a wall by its mouldings. */
const FOOT = 0.75
/** For rounding, so that a step or a lintel of exactly the set height is passed. */
export const SLACK_M = 1e-3
/** Out of a corner takes a push from each wall in turn. */
const MOST_PUSHES = 12

/** What some faces are to a body where it is now. */
export class Contacts {
  /** How much higher or lower the ground can be after one stride. */
  readonly mostRise: number
  readonly #player: PlayerBody
  readonly #faces: readonly Face[]
  readonly #feet: Vector3
  readonly #step: number
  readonly #gradient: number
  /** The least upward part of the normal of a face that can be stood on. */
  readonly #leastUp: number

  constructor(player: PlayerBody, faces: readonly Face[], feet: Vector3, isGrounded: boolean) {
    const slopeRad = MathUtils.degToRad(player.slope)
    this.#player = player
    this.#faces = faces
    this.#feet = feet
    // In the air there is no stepping up, or every jump would be higher by a step.
    this.#step = (isGrounded ? player.step : 0) + SLACK_M
    this.#gradient = Math.tan(slopeRad)
    this.#leastUp = Math.cos(slopeRad) - 1e-4
    this.mostRise = Math.max(this.#step, STRIDE * player.radius * this.#gradient + SLACK_M)
  }

  /** Seen from above and from the feet, the nearest point of each wall that is within the radius. The deepest is first. */
  walls(): Vector2[] {
    const { radius, height } = this.#player
    // A gentle slope is higher at the body's rim than under its foot.
    const overSlope = this.mostRise + (1 - FOOT) * radius * this.#gradient
    const points = this.#faces.flatMap((face) => {
      const isGentle = Math.abs(face.normal.y) >= this.#leastUp
      const point = nearestBetween(this.#fromFeet(face), isGentle ? overSlope : this.#step, height - SLACK_M)
      const isBehind = point && !face.isTwoSided && point.x * face.normal.x + point.y * face.normal.z > SLACK_M
      return point && !isBehind && point.length() < radius - SLACK_M ? point : []
    })
    return points.sort((a, b) => a.lengthSq() - b.lengthSq())
  }

  /** Moves the feet clear of the walls. Says whether that could be done. */
  pushOut(): boolean {
    for (let push = 0; push <= MOST_PUSHES; push++) {
      const [deepest] = this.walls()
      if (!deepest) return true
      // A stride at a time, or one wall could push the body through another.
      const { radius } = this.#player
      const { x, y: z } = deepest.setLength(-Math.min(radius - deepest.length(), STRIDE * radius))
      this.#feet.add(new Vector3(x, 0, z))
    }
    return false
  }

  /** The ground that is within reach and what is overhead, from the feet. */
  levels(hasGrid: boolean) {
    const { radius, height } = this.#player
    let floor = hasGrid && -this.#feet.y <= this.mostRise ? -this.#feet.y : -Infinity
    let ceiling = Infinity
    for (const face of this.#faces) {
      const triangle = this.#fromFeet(face)
      const isGentle = Math.abs(face.normal.y) >= this.#leastUp
      const top = isGentle ? extremeWithin(triangle, face.normal, FOOT * radius, 1) : undefined
      if (top !== undefined && top <= this.mostRise) floor = Math.max(floor, top)
      const bottom = extremeWithin(triangle, face.normal, FOOT * radius, -1)
      if (bottom !== undefined && bottom >= height - SLACK_M) ceiling = Math.min(ceiling, bottom)
    }
    return { floor, ceiling }
  }

  #fromFeet({ triangle: { a, b, c } }: Face) {
    return new Triangle(...[a, b, c].map((corner) => corner.clone().sub(this.#feet)))
  }
}
