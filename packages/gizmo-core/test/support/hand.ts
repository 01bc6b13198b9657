import fc from 'fast-check'
import { expect } from 'vitest'
import {
  type DragUpdate,
  Gizmo,
  type GizmoOptions,
  type Handle,
  type Modifiers,
  type Pixel,
  type Pose,
  screenToRay,
  type Target,
  type Vec3,
} from '../../src/index.ts'
import { fromBasis } from '../../src/math/basis.ts'
import { basisOfQuat } from '../../src/math/quat.ts'
import { add, subtract } from '../../src/math/vec3.ts'
import { ROLES } from '../../src/roles.ts'
import { type Lens, lens } from './lens.ts'
import type { Scene } from './random.ts'
import { crate, turnDeg, worldPoint } from './things.ts'

export interface Setup extends GizmoOptions {
  camera?: Lens
  targets?: Target[]
}

/** A user's hand on a gizmo, in a host that hands over its view and the poses on screen after every event. */
export class Hand {
  readonly gizmo = new Gizmo()
  readonly start: Target[]
  camera: Lens
  targets: Target[]
  pressedAt: Pixel = [0, 0]
  pointer: Pixel = [0, 0]
  /** The world point under the press. */
  grabbed: Vec3 = [0, 0, 0]
  #last: DragUpdate | undefined

  constructor({ camera = lens(), targets = [crate()], ...options }: Setup) {
    this.camera = camera
    this.start = targets
    this.targets = targets
    this.gizmo.configure(options)
    this.#frame()
  }

  get last(): DragUpdate {
    if (!this.#last) throw new Error('The drag has not been updated')
    return this.#last
  }

  get amount(): number {
    return this.last.amount
  }

  target(index = 0): Target {
    return this.targets[index] as Target
  }

  /** How far a target's origin has come in the world. */
  moved(index = 0): Vec3 {
    return subtract(worldPoint(this.target(index)), worldPoint(this.start[index] as Target))
  }

  rayAt([x, y]: Pixel) {
    return screenToRay(this.camera.view, x, y)
  }

  pickAt(pixel: Pixel): Handle | null {
    return this.gizmo.pick(this.rayAt(pixel))
  }

  pixelOf(handle: Handle): Pixel {
    const point = this.gizmo.handlePoint(handle)
    if (!point) throw new Error(`${handle} is hidden`)
    return this.camera.pixelOf(point)
  }

  press(handle: Handle): this {
    const pixel = this.pixelOf(handle)
    this.grabbed = this.gizmo.handlePoint(handle) as Vec3
    return this.pressAt(pixel, handle)
  }

  pressAt(pixel: Pixel, expected: Handle): this {
    this.pressedAt = pixel
    this.pointer = pixel
    expect(this.gizmo.begin(this.rayAt(pixel))).toBe(expected)
    return this
  }

  moveTo(pixel: Pixel): this {
    this.pointer = pixel
    return this.#take(this.gizmo.update(this.rayAt(pixel)))
  }

  /** From the press. */
  movePx(right: number, down: number): this {
    return this.moveTo([this.pressedAt[0] + right, this.pressedAt[1] + down])
  }

  /** To where the grabbed point would show after this move in the world. */
  carry(translation: Vec3): this {
    return this.moveTo(this.camera.pixelOf(add(this.grabbed, translation)))
  }

  /** Follows the grabbed point round a world axis. */
  circle(axis: Vec3, degrees: number, centre = worldPoint(this.start[0] as Target)): this {
    const steps = Math.max(1, Math.ceil(Math.abs(degrees) / 30))
    for (let step = 1; step <= steps; step++) {
      const turn = basisOfQuat(turnDeg(axis, (degrees * step) / steps))
      this.moveTo(this.camera.pixelOf(add(centre, fromBasis(turn, subtract(this.grabbed, centre)))))
    }
    return this
  }

  hold(modifiers: Modifiers): this {
    return this.#take(this.gizmo.update(null, modifiers))
  }

  type(...keys: string[]): this {
    for (const key of keys) this.#take(this.gizmo.pressKey(key))
    return this
  }

  release(): this {
    return this.#show(this.gizmo.end())
  }

  cancel(): this {
    return this.#show(this.gizmo.cancel())
  }

  #take(update: DragUpdate | null): this {
    this.#last = update ?? undefined
    return this.#show(this.last.poses)
  }

  #show(poses: Map<string, Pose> | null): this {
    expect([...(poses?.keys() ?? [])]).toEqual(this.targets.map(({ id }) => id))
    this.targets = this.targets.map((target) => ({ ...target, pose: poses?.get(target.id) as Pose }))
    return this.#frame()
  }

  #frame(): this {
    this.gizmo.setView(this.camera.view)
    this.gizmo.setTargets(this.targets)
    return this
  }
}

export const handOn = (setup: Setup = {}) => new Hand(setup)

/** Presses a handle in that handle's own mode. */
export const grab = (handle: Handle, setup: Setup = {}) =>
  handOn({ mode: ROLES[handle].action, ...setup }).press(handle)

/** The same in a random scene. The run is skipped if the handle is hidden there. */
export function grabIn({ camera, target }: Scene, handle: Handle, setup: Setup = {}): Hand {
  const hand = handOn({ mode: ROLES[handle].action, camera: lens(camera), targets: [target], ...setup })
  fc.pre(hand.gizmo.handlePoint(handle) !== null)
  return hand.press(handle)
}
