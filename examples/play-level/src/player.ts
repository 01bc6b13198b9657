import { type Collider, ColliderDesc, QueryFilterFlags, type World } from '@dimforge/rapier3d-compat'
import { Euler, MathUtils, type Object3D, Vector3 } from 'three'
import type { PlayerBody } from './level.ts'
import { GRAVITY } from './physics.ts'

/** As in the editor's walking, when the scene does not say. */
const USUAL_BODY: PlayerBody = { height: 1.8, radius: 0.3, step: 0.5, slope: 45, speed: 4, jump: 1 }
/** The gap that is kept between the player and the level, in metres. */
const SKIN = 0.02
const UP = new Vector3(0, 1, 0)

/** Where the player is, which outlives a reload. */
export interface Stance {
  feet: Vector3
  look: Euler
  risingSpeed: number
}

/** An entity faces down its own -Z, as a camera does. */
export function stanceAt(spawn: Object3D | undefined): Stance {
  const back = spawn?.getWorldDirection(new Vector3()) ?? new Vector3(0, 0, 1)
  const feet = spawn?.getWorldPosition(new Vector3()) ?? new Vector3()
  return {
    feet: feet.addScaledVector(UP, 2 * SKIN),
    look: new Euler(0, Math.atan2(back.x, back.z), 0, 'YXZ'),
    risingSpeed: 0,
  }
}

export class Player {
  readonly collider: Collider
  readonly body: PlayerBody
  readonly #controller

  constructor(world: World, body = USUAL_BODY) {
    const { height, radius, step, slope } = body
    this.body = body
    this.collider = world.createCollider(ColliderDesc.capsule(Math.max(0, height / 2 - radius), radius))
    this.#controller = world.createCharacterController(SKIN)
    this.#controller.enableAutostep(step, radius / 4, false)
    this.#controller.enableSnapToGround(step)
    this.#controller.setMaxSlopeClimbAngle(MathUtils.degToRad(slope))
  }

  /** `keys` has the codes of those that are down. */
  walk(stance: Stance, keys: ReadonlySet<string>, seconds: number) {
    const { height, speed, jump } = this.body
    const axis = (less: string, more: string) => Number(keys.has(more)) - Number(keys.has(less))
    const velocity = new Vector3(axis('KeyA', 'KeyD'), 0, axis('KeyW', 'KeyS'))
    velocity.setLength(speed).applyAxisAngle(UP, stance.look.y)
    stance.risingSpeed -= GRAVITY * seconds

    this.collider.setTranslation(stance.feet.clone().addScaledVector(UP, height / 2))
    const wanted = velocity.setY(stance.risingSpeed).multiplyScalar(seconds)
    this.#controller.computeColliderMovement(this.collider, wanted, QueryFilterFlags.EXCLUDE_SENSORS)
    stance.feet.add(this.#controller.computedMovement())
    if (this.#controller.computedGrounded() && stance.risingSpeed < 0) {
      stance.risingSpeed = keys.has('Space') ? Math.sqrt(2 * GRAVITY * jump) : 0
    }
  }

  isIn(sensor: Collider) {
    return sensor.intersectsShape(this.collider.shape, this.collider.translation(), this.collider.rotation())
  }
}
