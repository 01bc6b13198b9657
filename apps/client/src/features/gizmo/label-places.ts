import type { Pixel } from '@manyhands/gizmo-core'

/** Of a usual label, with a gap. Measuring each would make the browser lay the page out in every frame. */
const [WIDTH_PX, HEIGHT_PX] = [190, 26]
/** In rows from where a label belongs. Any further off, and it would seem to be another drag's. */
const STEPS = [0, 1, -1]

/** Gives the function that finds each next label a place where it covers no earlier one, if there is any. */
export function labelPlaces(viewHeight: number) {
  const taken: Pixel[] = []
  const isFree = ([x, y]: Pixel) =>
    y < viewHeight - HEIGHT_PX / 2 &&
    taken.every(([takenX, takenY]) => Math.abs(x - takenX) >= WIDTH_PX || Math.abs(y - takenY) >= HEIGHT_PX)

  return ([x, y]: Pixel): Pixel | undefined => {
    const place = STEPS.map((rows): Pixel => [Math.round(x), Math.round(y) + rows * HEIGHT_PX]).find(isFree)
    if (place) taken.push(place)
    return place
  }
}
