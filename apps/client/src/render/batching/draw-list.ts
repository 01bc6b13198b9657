import { DataTexture, RedIntegerFormat, UnsignedIntType } from 'three'
import type { Draws } from '../three-internals/multi-draw.ts'
import type { Visibility } from './culling.ts'
import type { DrawRange } from './instance.ts'
import { ROW_TEXELS } from './instance-table.ts'

/** One mesh, and the slots in the instance table where it is to be drawn. */
export interface Draw {
  readonly range: DrawRange
  readonly slots: readonly number[]
}

/** What a camera sees of some draws from one set of buffers, in the form that the GPU takes. */
export class DrawList implements Draws {
  readonly bytesPerIndex: number | undefined
  readonly starts: Int32Array
  readonly counts: Int32Array
  readonly instances: Int32Array
  /** Where each draw's slots begin in this same texture, and then all the slots. */
  readonly texture: DataTexture
  readonly #numbers: Uint32Array
  readonly #draws: readonly Draw[]
  #visibilityVersion: number | undefined

  constructor(draws: readonly Draw[]) {
    this.#draws = draws
    this.bytesPerIndex = draws[0]?.range.buffers.index?.array.BYTES_PER_ELEMENT
    this.starts = Int32Array.from(draws, ({ range }) => range.start * (this.bytesPerIndex ?? 1))
    this.counts = Int32Array.from(draws, ({ range }) => range.count)
    this.instances = new Int32Array(draws.length)

    const length = draws.reduce((sum, { slots }) => sum + 1 + slots.length, 0)
    const [width, height] = [Math.min(length, ROW_TEXELS), Math.ceil(length / ROW_TEXELS)]
    this.#numbers = new Uint32Array(width * height)
    this.texture = new DataTexture(this.#numbers, width, height, RedIntegerFormat, UnsignedIntType)
  }

  /** Leaves out the instances that are out of view. It must always be given the same camera's visibility. */
  cullTo({ seen, version }: Visibility) {
    if (version === this.#visibilityVersion) return
    this.#visibilityVersion = version
    const numbers = this.#numbers
    let next = this.#draws.length
    let hasChanged = false
    for (const [draw, { slots }] of this.#draws.entries()) {
      const first = next
      hasChanged ||= numbers[draw] !== first
      numbers[draw] = first
      for (const slot of slots) {
        if (!seen[slot]) continue
        hasChanged ||= numbers[next] !== slot
        numbers[next++] = slot
      }
      this.instances[draw] = next - first
    }
    if (hasChanged) this.texture.needsUpdate = true
  }
}
