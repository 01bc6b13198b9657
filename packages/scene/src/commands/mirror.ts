import type { Mat4, Pose, Vec3 } from '@manyhands/gizmo-core'
import {
  affineMatrix,
  composeMatrix,
  dot,
  invertMatrix,
  multiplyMatrices,
  nearestPose,
  normalize,
  perAxis,
  times,
} from '@manyhands/gizmo-core/math'
import { describeIssue, type EntityId, fail, type Vec2, vec3Schema } from '@manyhands/protocol'
import { z } from 'zod'
import type { Draft } from '../draft.ts'
import { KINDS } from '../kinds/index.ts'
import { type Command, unknownOption } from '../plan.ts'
import { stretching } from '../solids/recipe.ts'
import { type BoundsOptions, centreOf, Ruler, union } from '../space/bounds.ts'
import { noting, stuckInFlatParent } from '../space/placing.ts'
import { tidy } from '../space/resize.ts'
import { isSheared } from '../space/shear.ts'
import { duplicate } from './duplicate.ts'
import { prefabAt } from './in-prefab.ts'
import { onTopMost, type Selection } from './selection.ts'

export interface MirrorOptions extends BoundsOptions {
  /** At right angles to the mirror, in the world: `[1, 0, 0]` swaps left and right. */
  normal: Vec3
  /** A world point on the mirror. By default, the middle of the entities' bounds. */
  point?: Vec3
  /** Leaves the entities, and mirrors copies of them. */
  copy?: boolean
}

const planeSchema = z.object({ normal: vec3Schema, point: vec3Schema.optional() })
const FLIP_X = stretching([-1, 1, 1])

/** Mirrors entities across a plane. Gives them, or their copies. Only models and instances get a negative scale. */
export const mirror = (selection: Selection, options: MirrorOptions): Command =>
  onTopMost('Mirror', selection, (draft, originals) => {
    const unknown = unknownOption('mirror', options, ['normal', 'point', 'copy', 'boundsOf'])
    if (unknown) return unknown
    const { error } = planeSchema.safeParse(options)
    const normal = !error && normalize(options.normal)
    if (!normal) return fail('invalid', `Invalid mirror: ${error ? describeIssue(error) : 'normal must not be 0'}.`)

    const ruler = new Ruler(draft, options)
    const unmeasured = options.point ? undefined : ruler.refusalToMeasure(originals)
    if (unmeasured) return unmeasured
    const reflection = reflectionIn(normal, options.point ?? centreOf(union(originals.map((id) => ruler.around(id)))))
    const chosen = options.copy ? duplicate(originals).apply(draft) : { ok: true as const, ids: originals }
    if (!chosen.ok) return chosen
    const reshaped = []
    for (const id of chosen.ids) {
      const placement = draft.value('placements', id)
      const parentWorld = ruler.worldOf(placement?.parent ?? null)
      const intoParent = invertMatrix(parentWorld)
      if (!placement || !intoParent) return stuckInFlatParent(draft, id)
      const image = [intoParent, reflection, parentWorld, composeMatrix(placement), FLIP_X].reduce(multiplyMatrices)
      if (isSheared(image)) reshaped.push(id)
      const { position, rotation, scale } = nearestPose(image, placement)
      flipInside(draft, id, { position: position.map(tidy) as Vec3, rotation, scale })
    }
    return noting(reshaped, [...chosen.ids])
  })

function reflectionIn(normal: Vec3, point: Vec3): Mat4 {
  const image = (axis: 0 | 1 | 2) => perAxis((row) => Number(row === axis) - 2 * normal[axis] * normal[row])
  return affineMatrix([image(0), image(1), image(2)], times(normal, 2 * dot(normal, point)))
}

/** Gives an entity a pose, and swaps its own left and right. Most kinds look the same that way round. */
function flipInside(draft: Draft, id: EntityId, pose: Pose) {
  const parent = draft.value('placements', id)?.parent ?? null
  // An instance is flipped whole, since a new pose for each member would be an override.
  if (KINDS[draft.value('contents', id)?.kind ?? 'group'].isFromFile || prefabAt(draft, id)) {
    return draft.set('placements', id, { parent, ...pose, scale: [-pose.scale[0], pose.scale[1], pose.scale[2]] })
  }
  draft.set('placements', id, { parent, ...pose })
  const shape = draft.value('shapes', id)
  if (shape?.outline) draft.set('shapes', id, { ...shape, outline: shape.outline.map(([x, z]): Vec2 => [0 - x, z]) })
  for (const child of [...draft.allChildrenOf(id)]) {
    const placement = draft.value('placements', child)
    if (!placement) continue
    const { position, rotation, scale } = placement
    flipInside(draft, child, {
      position: [0 - position[0], position[1], position[2]],
      rotation: [rotation[0], 0 - rotation[1], 0 - rotation[2], rotation[3]],
      scale,
    })
  }
}
