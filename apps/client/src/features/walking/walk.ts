import type { Vec3 } from '@manyhands/gizmo-core'
import { playerBodyOf } from '@manyhands/scene'
import { Euler, MathUtils, Quaternion, Ray, Vector3 } from 'three'
import type { Viewpoint } from '../../render/viewport/camera-rig.ts'
import { MAX_RATIO } from '../../render/viewport/render-camera.ts'
import { raycast } from '../../render/world/raycast.ts'
import type { World } from '../../render/world/world.ts'
import { Body } from './body.ts'
import { facesIn } from './obstacles.ts'

/** Of a person's height. */
export const EYE_LEVEL = 0.93

const FIELD_OF_VIEW_DEG = 62
/** The sun's shadows are drawn around what is this far ahead. */
const FOCUS_M = 9
const RUN = 1.8
const TURN_RAD_PER_S = 2
const STEEPEST_LOOK_RAD = 1.5
/** The eyes take about this long to follow the feet up or down a step. */
const STEP_EASE_S = 0.07
/** With nothing below for this long, the walker has left the level. */
const LOST_AFTER_S = 1.2
const [UP, DOWN] = [new Vector3(0, 1, 0), new Vector3(0, -1, 0)]

/** What the keys ask for. The numbers are -1, 0 or 1. */
export interface Intent {
  forward: number
  right: number
  turnRight: number
  runs: boolean
  jumps: boolean
}

/** One walk through a level, from the drop to the return. */
export class Walk {
  readonly body: Body
  readonly #world: World
  readonly #look = new Euler(0, 0, 0, 'YXZ')
  readonly #hasGrid: boolean
  /** How far the eyes still are from where the last step put them. */
  #lag = 0
  #fallenS = 0

  /** The grid is ground only for a walk that begins on it. Otherwise nobody could fall out of a level. */
  constructor(world: World, start: Vec3, headingRad: number) {
    const feet = new Vector3(...start)
    const { radius, step } = playerBodyOf(world.scene)
    const underfoot = raycast(world, new Ray(feet.clone().addScaledVector(UP, radius), DOWN))?.point.y
    this.#world = world
    this.#hasGrid = feet.y === 0 && (underfoot ?? -Infinity) < -step
    this.#look.y = headingRad
    this.body = new Body(feet, { facesIn: (box) => facesIn(world, box), hasGrid: this.#hasGrid })
    this.body.isGrounded = true
  }

  get isLost() {
    return this.#fallenS > LOST_AFTER_S && !raycast(this.#world, new Ray(this.body.feet, DOWN))
  }

  get eyeHeight() {
    return playerBodyOf(this.#world.scene).height * EYE_LEVEL
  }

  get viewpoint(): Viewpoint {
    const eye = this.body.feet.clone().addScaledVector(UP, this.eyeHeight + this.#lag)
    const orientation = new Quaternion().setFromEuler(this.#look)
    const target = new Vector3(0, 0, -FOCUS_M).applyQuaternion(orientation).add(eye)
    // The corners of the near plane must stay inside the body.
    const near = playerBodyOf(this.#world.scene).radius / 3
    const lens = { fovDeg: FIELD_OF_VIEW_DEG, near, far: near * MAX_RATIO, orientation }
    return { position: eye.toArray(), target: target.toArray(), lens }
  }

  lookAround(rightRad: number, downRad: number) {
    this.#look.y -= rightRad
    this.#look.x = MathUtils.clamp(this.#look.x - downRad, -STEEPEST_LOOK_RAD, STEEPEST_LOOK_RAD)
  }

  advance({ forward, right, turnRight, runs, jumps }: Intent, elapsedS: number) {
    const { body } = this
    const player = playerBodyOf(this.#world.scene)
    this.lookAround(turnRight * TURN_RAD_PER_S * elapsedS, 0)
    const velocity = new Vector3(right, 0, -forward).applyAxisAngle(UP, this.#look.y)
    if (jumps) body.jump(player)

    const [before, wasGrounded] = [body.feet.y, body.isGrounded]
    body.advance(player, velocity.setLength(player.speed * (runs ? RUN : 1)), elapsedS)
    const stepped = wasGrounded && body.isGrounded ? before - body.feet.y : 0
    const lag = (this.#lag + stepped) * Math.exp(-elapsedS / STEP_EASE_S)
    this.#lag = Math.abs(lag) < 1e-4 ? 0 : lag
    this.#fallenS = body.isGrounded || (this.#hasGrid && body.feet.y > 0) ? 0 : this.#fallenS + elapsedS
  }
}
