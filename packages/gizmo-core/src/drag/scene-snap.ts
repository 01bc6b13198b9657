import { reachOf } from '../layout/box.ts'
import { axesOf } from '../layout/placement.ts'
import { isNoTurn, quatBetween } from '../math/quat.ts'
import { addScaled, copy, isAll, isFiniteVec3, normalize, subtract, times } from '../math/vec3.ts'
import type { Target, TransformDelta, Vec3 } from '../types.ts'
import { rayAt } from '../view/project.ts'
import type { Grab } from './grab.ts'
import type { Intent } from './motion.ts'

interface Landing {
  /** What the host found. */
  point: Vec3
  translation: Vec3
  turn?: Pick<TransformDelta, 'rotation' | 'pivot'>
}

/** What the host finds under the pointer: a surface, which has a normal, or a vertex. Undefined while snapping is off. */
export function snappedPoint({ camera }: Grab, intent: Intent): { point: Vec3; normal?: Vec3 } | undefined {
  const { snap, snapSource, invertsSnap, pointer } = intent
  const isOn = (snap?.enabled !== false) !== invertsSnap
  if (!isOn || !pointer) return undefined
  const ray = rayAt(camera, pointer)
  if (snap?.moveTo === 'vertex') {
    const vertex = snapSource?.vertexNear?.(ray, 'others')
    return vertex && isFiniteVec3(vertex) ? { point: copy(vertex) } : undefined
  }
  const hit = snapSource?.surfaceAt?.(ray)
  const normal = hit && normalize(hit.normal)
  return normal && isFiniteVec3(hit.point) ? { point: copy(hit.point), normal } : undefined
}

/** Finds where the targets land on the surface or vertex under the pointer; undefined where they move freely. */
export function sceneSnapper(grab: Grab, mayTurn: boolean) {
  const { origin, targets } = grab
  const activeAxes = axesOf(targets.at(-1) as Target, 'local')
  /** Measuring may visit every vertex, and a floor has one normal all over. */
  let latest: { up: Vec3; depth: number } | undefined

  /** How far the targets reach below the gizmo, so that they rest on a surface. A placed pivot itself touches it. */
  function depthBelow(up: Vec3): number {
    if (typeof grab.settings.pivot !== 'string') return 0
    if (!latest || !isAll(subtract(up, latest.up), 0)) {
      const down = times(up, -1)
      latest = { up, depth: targets.reduce((most, each) => Math.max(most, reachOf(each, origin, down)), -Infinity) }
    }
    return latest.depth
  }

  return (intent: Intent): Landing | undefined => {
    const found = snappedPoint(grab, intent)
    if (!found) return undefined
    const { point, normal } = found
    if (!normal) return { point, translation: subtract(point, grab.vertex) }
    // The direction in the targets, as they were at the grab, that will lie along the normal.
    const up = mayTurn && intent.snap?.alignToNormal ? activeAxes[1] : normal
    const rotation = quatBetween(up, normal)
    return {
      point,
      translation: subtract(addScaled(point, normal, depthBelow(up)), origin),
      turn: isNoTurn(rotation) ? undefined : { rotation, pivot: copy(origin) },
    }
  }
}
