import { piecesOf } from '../layout/loft.ts'
import { LAYERS, type Part } from '../layout/part.ts'
import type { Sheet } from '../layout/shapes.ts'
import { TURN_RAD } from '../math/scalar.ts'
import { convexOutline } from '../pick/outline.ts'
import type { Palette } from '../settings.ts'
import type { Pixel } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { pointAt } from '../view/project.ts'
import { colorOf, guideMark, type Mark } from './drawing.ts'

const COMPASS = Array.from(
  { length: 16 },
  (_, i): Pixel => [Math.cos((i * TURN_RAD) / 16), Math.sin((i * TURN_RAD) / 16)],
)

/** For debugging: the outlines that the picker tests, grown by its radius. */
export function pickAreaMark(camera: Camera, part: Part, radiusPx: number, palette: Palette): Mark {
  const marginPx = part.layer === LAYERS.trackball ? 0 : radiusPx
  const pieces = part.shapes.flatMap((shape) => piecesOf(shape, camera))
  const areas = pieces.map((corners): Sheet => {
    const outline = convexOutline(corners)
    const grown = outline.flatMap(([x, y]) => COMPASS.map(([dx, dy]): Pixel => [x + dx * marginPx, y + dy * marginPx]))
    const area = convexOutline(grown).map((pixel) => pointAt(camera, pixel, part.grips[0]))
    return { kind: 'sheet', corners: area, rim: 0, fill: [0.14, 0] }
  })
  return guideMark(areas, colorOf(part.handle, palette), 1)
}
