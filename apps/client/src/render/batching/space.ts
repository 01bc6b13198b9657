/** Hands out stretches of a buffer, and uses again those that are given back. */
export class Space {
  /** Nothing is in use from here on. */
  end = 0
  /** In order, and no two touch. */
  readonly #gaps: { start: number; end: number }[] = []

  /** Gives where the stretch starts. */
  take(count: number): number {
    const gap = this.#gaps.find(({ start, end }) => end - start >= count)
    const start = gap?.start ?? this.end
    if (!gap) this.end += count
    else if (start + count < gap.end) gap.start += count
    else this.#gaps.splice(this.#gaps.indexOf(gap), 1)
    return start
  }

  giveBack(start: number, count: number) {
    const gaps = this.#gaps
    const freed = { start, end: start + count }
    let at = gaps.findLastIndex((gap) => gap.start < start) + 1
    if (gaps[at]?.start === freed.end) freed.end = gaps.splice(at, 1)[0]?.end ?? 0
    if (gaps[at - 1]?.end === start) freed.start = gaps.splice(--at, 1)[0]?.start ?? 0
    if (freed.end === this.end) this.end = freed.start
    else gaps.splice(at, 0, freed)
  }
}
