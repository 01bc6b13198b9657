// The lines that show a volume: a trigger's, or a collider's.
import type { Collision } from '@manyhands/scene'
import { BoxGeometry, type BufferGeometry, EdgesGeometry, Matrix4, Vector3 } from 'three'
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js'
import { boxOf, type Surface } from '../../render/geometry/surfaces.ts'
import type { Segment } from '../../render/viewport/project.ts'
import { placed, rings } from '../../render/viewport/wires.ts'

const CREASE_DEG = 25
/** A denser mesh is shown by its box. */
const MOST_VERTICES = 20_000
const MOST_EDGES = 1_500

const known: Record<Collision, WeakMap<BufferGeometry, Segment[]>> = {
  box: new WeakMap(),
  convex: new WeakMap(),
  mesh: new WeakMap(),
}

const CUBE = creasesOf(new BoxGeometry(), CREASE_DEG)

/** In the world. */
export function edgesOf({ geometry, matrix }: Surface, shape: Collision): Segment[] {
  const edges = known[shape].get(geometry) ?? ownEdges(geometry, shape)
  known[shape].set(geometry, edges)
  return placed(edges, matrix)
}

function ownEdges(geometry: BufferGeometry, shape: Collision): Segment[] {
  const box = boxOf({ geometry })
  const toBox = new Matrix4().makeTranslation(box.getCenter(new Vector3())).scale(box.getSize(new Vector3()))
  if (shape === 'box' || geometry.getAttribute('position').count > MOST_VERTICES) return placed(CUBE, toBox)
  const isSolid = toBox.determinant() > 0
  const edges =
    shape === 'convex' && isSolid
      ? creasesOf(new ConvexGeometry(pointsOf(geometry)), 5)
      : creasesOf(geometry, CREASE_DEG)
  // A ball has no creases.
  if (edges.length === 0) return placed(rings(0.5), toBox)
  return edges.length > MOST_EDGES ? placed(CUBE, toBox) : edges
}

function pointsOf(geometry: BufferGeometry) {
  const position = geometry.getAttribute('position')
  return Array.from({ length: position.count }, (_, at) => new Vector3().fromBufferAttribute(position, at))
}

function creasesOf(geometry: BufferGeometry, angleDeg: number): Segment[] {
  const ends = pointsOf(new EdgesGeometry(geometry, angleDeg))
  return ends.flatMap((end, at): Segment[] => (at % 2 === 1 ? [[ends[at - 1] as Vector3, end]] : []))
}
