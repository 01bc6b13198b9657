import type { PlayerBody } from '@manyhands/scene'
import { Box3, MathUtils, Vector3 } from 'three'
import { Contacts, SLACK_M, STRIDE } from './contacts.ts'
import type { Face } from './obstacles.ts'

/** In metres a second, each second. Games fall faster than the Earth, or a jump feels like floating. */
const GRAVITY = 18
const FASTEST_FALL_M_PER_S = 40
const MOST_STRIDES = 200

interface Surroundings {
  facesIn(box: Box3): Face[]
  /** Whether the grid at height 0 is ground. */
  hasGrid: boolean
}

/** A walker: an upright cylinder that slides along walls, and steps up and down. */
export class Body {
  readonly feet: Vector3
  isGrounded = false
  /** Upwards, in metres a second. */
  #rise = 0
  readonly #around: Surroundings

  constructor(feet: Vector3, around: Surroundings) {
    this.feet = feet
    this.#around = around
  }

  jump({ jump }: PlayerBody) {
    if (!this.isGrounded || jump === 0) return
    this.isGrounded = false
    this.#rise = Math.sqrt(2 * GRAVITY * jump)
  }

  /** `velocity` is level. */
  advance(player: PlayerBody, velocity: Vector3, elapsedS: number) {
    const { height, radius, step } = player
    const across = velocity.length() * elapsedS
    const upOrDown = (Math.abs(this.#rise) + GRAVITY * elapsedS) * elapsedS
    const reach = new Vector3(radius, step + across, radius).addScalar(across + radius).add(new Vector3(0, upOrDown, 0))
    const box = new Box3(this.feet.clone(), this.feet.clone().setY(this.feet.y + height)).expandByVector(reach)
    const faces = this.#around.facesIn(box)

    const strides = MathUtils.clamp(Math.ceil(Math.max(across, upOrDown) / (STRIDE * radius)), 1, MOST_STRIDES)
    const strideS = elapsedS / strides
    for (let stride = 0; stride < strides; stride++) this.#stride(player, faces, velocity, strideS)
  }

  #stride(player: PlayerBody, faces: readonly Face[], velocity: Vector3, elapsedS: number) {
    const { feet } = this
    const start = feet.clone()
    const fall = this.isGrounded ? 0 : (this.#rise - (GRAVITY * elapsedS) / 2) * elapsedS
    this.#rise = this.isGrounded ? 0 : Math.max(this.#rise - GRAVITY * elapsedS, -FASTEST_FALL_M_PER_S)

    // A move that does not fit is tried without its level part. If that does not fit either, the body is wedged.
    for (const way of [velocity, new Vector3()]) {
      feet.copy(start).addScaledVector(way, elapsedS)
      if (this.#settle(player, faces, fall)) return
    }
    feet.copy(start)
    this.#wriggle(player, faces, velocity.clone().multiplyScalar(elapsedS))
    this.isGrounded = true
  }

  /** Whoever is wedged stands there, and may go any way that leads no deeper. */
  #wriggle(player: PlayerBody, faces: readonly Face[], way: Vector3) {
    const contacts = new Contacts(player, faces, this.feet, this.isGrounded)
    const [deepest] = contacts.walls()
    if (!deepest) return
    const inwards = new Vector3(deepest.x, 0, deepest.y)
    if (way.dot(inwards) > 0) way.projectOnPlane(inwards)
    this.feet.add(way)
    const [next] = contacts.walls()
    if (next && next.length() < deepest.length() - 1e-9) this.feet.sub(way)
  }

  /** Gets clear of walls, and then onto the ground or on through the air. Says whether there is room there. */
  #settle(player: PlayerBody, faces: readonly Face[], fall: number): boolean {
    const { feet, isGrounded } = this
    const contacts = new Contacts(player, faces, feet, isGrounded)
    if (!contacts.pushOut()) return false
    const { floor, ceiling } = contacts.levels(this.#around.hasGrid)
    const highest = ceiling - player.height
    const lands = isGrounded ? floor >= -contacts.mostRise : floor >= fall
    if (lands && floor > highest + SLACK_M) return false

    if (!lands && fall > highest) this.#rise = Math.min(this.#rise, 0)
    // Rising along a slope is not yet landing on it.
    this.isGrounded = lands && this.#rise <= 0
    feet.y += lands ? floor : Math.min(fall, Math.max(highest, 0))
    if (lands || fall >= 0 || contacts.pushOut()) return true
    this.isGrounded = isGrounded
    return false
  }
}
