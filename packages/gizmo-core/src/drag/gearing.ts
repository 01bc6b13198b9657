import { addScaled, subtract } from '../math/vec3.ts'
import type { Vec3 } from '../types.ts'

/** Scales how fast a reading changes. A new ratio counts from where the reading is, so it never jumps. */
export class Gearing {
  #ratio = 1
  #input: Vec3 = [0, 0, 0]
  #inputAtShift: Vec3 = [0, 0, 0]
  #outputAtShift: Vec3 = [0, 0, 0]

  get output(): Vec3 {
    return addScaled(this.#outputAtShift, subtract(this.#input, this.#inputAtShift), this.#ratio)
  }

  /** Without a reading, the last one holds. */
  feed(reading: Vec3 | undefined): void {
    if (reading) this.#input = reading
  }

  shiftTo(ratio: number): void {
    if (ratio === this.#ratio) return
    this.#outputAtShift = this.output
    this.#inputAtShift = this.#input
    this.#ratio = ratio
  }
}
