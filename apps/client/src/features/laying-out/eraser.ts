import { Box3, type Ray, Vector3 } from 'three'
import { type Brush, type Hand, onLevel, surfaceOrGrid } from './brush.ts'
import { isSameSort } from './fit.ts'
import { claimOf } from './grid.ts'
import type { Neighbour } from './neighbours.ts'
import { boxAround, rectangle } from './outlines.ts'
import { heightOf } from './stamp.ts'

/** Draws a box around the piece that is pointed at. */
export function markPiece(hand: Hand, ray: Ray) {
  const piece = surfaceOrGrid(hand, ray)?.neighbour
  return piece && { marks: boxAround(piece) }
}

/** A click takes the piece that it is on. A drag takes all of that one's sort in a rectangle, on its storey. */
export const eraser: Brush = {
  hover: markPiece,
  begin(hand, ray) {
    const { editor, neighbours } = hand
    const hit = surfaceOrGrid(hand, ray)
    if (!hit) return undefined
    const { point: start, neighbour: first } = hit
    const { fit } = first ?? hand.pieces[0]
    const height = first ? heightOf(first) : start.y

    return (ray) => {
      const end = onLevel(editor, ray, start.y) ?? start
      const swept = new Box3().setFromPoints([start.clone().setY(height), end.clone().setY(height)])
      swept.expandByVector(new Vector3(0, fit.module / 2.1, 0))
      const around = swept.clone().expandByScalar(fit.module / 2)
      // Along a row of walls the pointer is on their faces, which lie just outside the grid edges that they take up.
      const slack = fit.seat === 'cell' ? 0 : 0.15 * fit.module
      const isSwept = (other: Neighbour) =>
        isSameSort(other.fit, fit) &&
        (fit.seat === 'free'
          ? swept.containsPoint(other.origin)
          : claimOf(other.fit, other.matrix).expandByScalar(slack).intersectsBox(swept))

      const isDrag = end.distanceTo(start) > 0.25 * fit.module
      const others = isDrag ? neighbours.search((box) => box.intersectsBox(around)).filter(isSwept) : []
      const erased = [...(first ? [first] : []), ...others].filter((each) => neighbours.mayRemove(each))
      const marks = isDrag ? rectangle(start, end) : []
      return { label: 'Erase', laid: [], removed: [...new Set(erased.map(({ root }) => root))], marks }
    }
  },
}
