import { MathUtils, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'

/**
 * By physical key, so that they are in the same place on every layout. Y is the world's up, and X and Z are the view's.
 */
const HEADINGS: Record<string, Vector3> = {
  KeyW: new Vector3(0, 0, -1),
  KeyS: new Vector3(0, 0, 1),
  KeyA: new Vector3(-1, 0, 0),
  KeyD: new Vector3(1, 0, 0),
  KeyQ: new Vector3(0, -1, 0),
  KeyE: new Vector3(0, 1, 0),
}

/** In camera distances a second, so that a cup and a city each take about as long to cross. */
const SPEED = 0.6
const SLOWEST_M_PER_S = 1
const HURRY = 3
const LONGEST_STEP_S = 0.25

const SPEED_PER_NOTCH = 1.25
/** A notch of a mouse's wheel, in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1]
const FASTEST_NOTCH_MS = 120

/** The speed that the wheel sets. */
export class Throttle {
  factor = 1
  #turnedAtMs = Number.NEGATIVE_INFINITY

  /** A trackpad sends an event each frame, and coasts on. So it goes by distance, and no faster than a wheel turns. */
  turn({ deltaX, deltaY, deltaMode, timeStamp }: WheelEvent) {
    // With Shift held to hurry, browsers report the wheel as sideways.
    const notches = (deltaY || deltaX) / (NOTCH[deltaMode] ?? 1)
    const most = Math.min((timeStamp - this.#turnedAtMs) / FASTEST_NOTCH_MS, 1)
    this.#turnedAtMs = timeStamp
    this.factor = MathUtils.clamp(this.factor * SPEED_PER_NOTCH ** -MathUtils.clamp(notches, -most, most), 0.05, 20)
  }
}

/** Moves the camera for as long as keys are held. */
export class Flight {
  readonly throttle = new Throttle()
  readonly #editor: Editor
  readonly #held = new Set<string>()
  #isHurried = false
  #frame: number | undefined

  constructor(editor: Editor) {
    this.#editor = editor
  }

  /** Takes presses and releases. Says whether the key is one that flies. */
  steer({ type, code, shiftKey }: KeyboardEvent): boolean {
    this.#isHurried = shiftKey
    if (!(code in HEADINGS)) return false
    if (type === 'keydown') this.#held.add(code)
    else this.#held.delete(code)
    if (this.#frame === undefined) this.#flyOn(performance.now())
    return true
  }

  stop() {
    this.#held.clear()
  }

  #flyOn(sinceMs: number) {
    this.#frame = requestAnimationFrame(() => {
      this.#frame = undefined
      if (this.#held.size === 0) return
      const nowMs = performance.now()
      this.#step(Math.min((nowMs - sinceMs) / 1000, LONGEST_STEP_S))
      this.#flyOn(nowMs)
    })
  }

  #step(elapsedS: number) {
    const { rig } = this.#editor.viewport
    const heading = new Vector3()
    for (const code of this.#held) heading.add(HEADINGS[code] as Vector3)
    const way = heading.clone().setY(0).applyQuaternion(rig.camera.quaternion)
    way.y += heading.y
    const speed = Math.max(rig.distance * SPEED, SLOWEST_M_PER_S) * this.throttle.factor * (this.#isHurried ? HURRY : 1)
    rig.moveBy(way.setLength(speed * elapsedS))
  }
}
