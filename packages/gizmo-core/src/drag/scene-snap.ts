import { type Box, boxAround, reachAlong } from '../layout/box.ts'
import { axesOf } from '../layout/placement.ts'
import { isNoTurn, quatBetween } from '../math/quat.ts'
import { addScaled, copy, dot, isFiniteVec3, normalize, subtract } from '../math/vec3.ts'
import type { Ray, Target, TransformDelta, Vec3 } from '../types.ts'
import { rayAt } from '../view/project.ts'
import type { Grab } from './grab.ts'
import type { Intent } from './motion.ts'

interface Landing {
  /** What the host found. */
  point: Vec3
  translation: Vec3
  turn?: Pick<TransformDelta, 'rotation' | 'pivot'>
}

/** Finds where the targets land on the surface or vertex under the pointer; undefined where they move freely. */
export function sceneSnapper(grab: Grab, mayTurn: boolean) {
  const { camera, origin, targets } = grab
  const activeAxes = axesOf(targets.at(-1) as Target, 'local')
  let box: Box | undefined

  /** How far the targets reach below the gizmo, so that they rest on a surface. A placed pivot itself touches it. */
  function depthBelow(up: Vec3): number {
    if (typeof grab.settings.pivot !== 'string') return 0
    box ??= boxAround(targets, activeAxes)
    return reachAlong(box, up) + dot(subtract(origin, box.centre), up)
  }

  function onSurface(ray: Ray, { snap, snapSource }: Intent): Landing | undefined {
    const hit = snapSource?.surfaceAt?.(ray)
    const normal = hit && normalize(hit.normal)
    if (!normal || !isFiniteVec3(hit.point)) return undefined
    // The direction in the targets, as they were at the grab, that will lie along the normal.
    const up = mayTurn && snap?.alignToNormal ? activeAxes[1] : normal
    const rotation = quatBetween(up, normal)
    return {
      point: copy(hit.point),
      translation: subtract(addScaled(hit.point, normal, depthBelow(up)), origin),
      turn: isNoTurn(rotation) ? undefined : { rotation, pivot: copy(origin) },
    }
  }

  function onVertex(ray: Ray, { snapSource }: Intent): Landing | undefined {
    const vertex = snapSource?.vertexNear?.(ray, 'others')
    if (!vertex || !isFiniteVec3(vertex)) return undefined
    return { point: copy(vertex), translation: subtract(vertex, grab.vertex) }
  }

  return (moveTo: 'surface' | 'vertex', intent: Intent): Landing | undefined => {
    const isOn = (intent.snap?.enabled !== false) !== intent.invertsSnap
    if (!isOn || !intent.pointer) return undefined
    const ray = rayAt(camera, intent.pointer)
    return moveTo === 'surface' ? onSurface(ray, intent) : onVertex(ray, intent)
  }
}
