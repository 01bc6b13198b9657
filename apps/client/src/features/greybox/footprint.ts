import { edgesOf, type Vec2 } from '@manyhands/protocol'
import type { Segment } from '../../render/viewport/project.ts'
import { neat, type Sheet } from './sheet.ts'
import type { Marks } from './state.ts'
import { TypedLengths } from './typed-lengths.ts'

/** A rectangle that is dragged out on a sheet, or typed. */
export class Footprint {
  readonly typed = new TypedLengths(2)
  readonly from: Vec2
  readonly #sheet: Sheet
  #pointed: Vec2

  constructor(sheet: Sheet, from: Vec2) {
    this.#sheet = sheet
    this.from = this.#pointed = from
  }

  pullTo([x, z]: Vec2, isSquare: boolean) {
    const [across, down] = [x - this.from[0], z - this.from[1]]
    const side = (run: number) => (run < 0 ? -1 : 1) * Math.max(Math.abs(across), Math.abs(down))
    this.#pointed = isSquare ? [this.from[0] + side(across), this.from[1] + side(down)] : [x, z]
  }

  get to(): Vec2 {
    const along = (axis: 0 | 1) => neat(this.from[axis] + this.typed.or(axis, this.#pointed[axis] - this.from[axis]))
    return [along(0), along(1)]
  }

  get hasArea() {
    return this.to.every((value, axis) => value !== this.from[axis])
  }

  get corners(): Vec2[] {
    const { from, to } = this
    return [from, [to[0], from[1]], to, [from[0], to[1]]]
  }

  /** Digits go to its sides only while it is what is being drawn. */
  marks(isCurrent = true): Required<Pick<Marks, 'lines' | 'dimensions'>> {
    const lines = edgesOf(this.corners.map((corner) => this.#sheet.worldOf(corner))).map((ends): Segment => [...ends])
    const dimensions = [lines[2], lines[1]].flatMap((ends, axis) =>
      ends ? { ends, ...(isCurrent && this.typed.mark(axis)) } : [],
    )
    return { lines, dimensions }
  }
}
