import type { Intent } from './walk.ts'

/** By physical key, as for flying. */
const KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA'],
  right: ['KeyD'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  run: ['ShiftLeft', 'ShiftRight'],
  jump: ['Space'],
}
type Control = keyof typeof KEYS

export const isWalkingKey = (code: string) => Object.values(KEYS).some((codes) => codes.includes(code))

/** The keys that are down. The buttons for a touch screen press them too. */
class Controls {
  readonly #held = new Set<string>()
  /** A tap between two frames still counts. */
  readonly #tapped = new Set<string>()

  press(code: string) {
    this.#held.add(code)
    this.#tapped.add(code)
  }

  release(code: string) {
    this.#held.delete(code)
  }

  releaseAll() {
    this.#held.clear()
  }

  /** For the next frame. */
  take(): Intent {
    const codes = new Set([...this.#held, ...this.#tapped])
    this.#tapped.clear()
    const on = (control: Control) => Number(KEYS[control].some((code) => codes.has(code)))
    return {
      forward: on('forward') - on('back'),
      right: on('right') - on('left'),
      turnRight: on('turnRight') - on('turnLeft'),
      runs: on('run') > 0,
      jumps: on('jump') > 0,
    }
  }
}

export const controls = new Controls()
