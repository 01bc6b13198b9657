import { BoxGeometry, EdgesGeometry, LineBasicMaterial, LineSegments, Mesh, MeshBasicMaterial } from 'three'
import type { Drawable } from '../world/look.ts'

const BOX = new BoxGeometry().translate(0, 0.5, 0)
const EDGES = new EdgesGeometry(BOX)
const wires = (color: string) => new LineSegments(EDGES, new LineBasicMaterial({ color }))

/** What stands where a model is, while it cannot be drawn. */
export const STAND_INS: Record<'loading' | 'failed', Drawable[]> = {
  loading: [wires('#9aa1b1')],
  failed: [
    wires('#ff8585'),
    new Mesh(BOX, new MeshBasicMaterial({ color: '#ff3b3b', transparent: true, opacity: 0.4 })),
  ],
}
