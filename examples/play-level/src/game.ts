// The rules: one spawn point, and triggers that open doors.
import { Box3, type Object3D } from 'three'
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js'
import { componentsOf, entitiesOf } from './level.ts'
import { collidersIn, type Physics } from './physics.ts'
import { Player, type Stance } from './player.ts'

const FALL_METRES = 20

/** One version of the level, being played. */
export class Game {
  readonly level: GLTF
  readonly physics: Physics
  readonly player: Player
  readonly spawn: Object3D | undefined
  /** Whoever is below this has fallen out. */
  readonly lowestY: number
  readonly #openers

  constructor(level: GLTF, physics: Physics) {
    const entities = entitiesOf(level)
    this.level = level
    this.physics = physics
    this.player = new Player(physics.world, componentsOf(level.scene).playerBody)
    this.spawn = [...entities.values()].find((entity) => componentsOf(entity).spawn)
    this.lowestY = Math.min(0, new Box3().setFromObject(level.scene).min.y) - FALL_METRES
    this.#openers = [...entities.values()].flatMap((entity) => {
      const door = entities.get(componentsOf(entity).opener?.door ?? null)
      return door ? { door, sensors: collidersIn(physics, entity, 'sensor') } : []
    })
  }

  /** Gives the doors that have just opened. */
  step(stance: Stance, keys: ReadonlySet<string>): Object3D[] {
    const { world } = this.physics
    this.player.walk(stance, keys, world.timestep)
    const entered = this.#openers.filter(
      ({ door, sensors }) => door.visible && sensors.some((each) => this.player.isIn(each)),
    )
    for (const { door } of entered) {
      door.visible = false
      for (const collider of collidersIn(this.physics, door, 'solid')) collider.setEnabled(false)
    }
    world.step()
    return entered.map(({ door }) => door)
  }
}
