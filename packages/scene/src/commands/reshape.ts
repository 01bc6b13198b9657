import type { Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, perAxis, transformPoint } from '@manyhands/gizmo-core/math'
import { type EntityId, extentOf, fail, outlineProblem, type Shape, type Vec2 } from '@manyhands/protocol'
import { sizeOf } from '../kinds/index.ts'
import { type Command, notFound } from '../plan.ts'
import { noting, skewedBy } from '../space/placing.ts'
import { moveAlone, shapeOf, tidy } from '../space/resize.ts'
import { describe, isAlive } from '../tree.ts'
import { inSceneOrder, subtrees } from '../walk.ts'
import { checkSelection, type Selection } from './selection.ts'

/**
 * Turns each shape's scale into its size. It looks the same, and what is inside it stays where it is. For what is not
 * a shape, this goes for the shapes inside it. Gives the shapes.
 */
export const scaleToSize = (selection: Selection): Command => ({
  label: 'Turn scale into size',
  apply(draft) {
    const checked = checkSelection(draft, selection)
    if (!checked.ok) return checked
    const meant = checked.ids.flatMap((id) => (shapeOf(draft, id) ? id : subtrees(draft, [id])))
    const ids = inSceneOrder(draft, [...new Set(meant)]).filter((id) => shapeOf(draft, id))
    if (ids.length === 0) return fail('invalid', 'Only a shape has a size.')
    const reshaped = []
    for (const id of ids) {
      const [shape, pose] = [shapeOf(draft, id), draft.value('placements', id)]
      if (!shape || !pose || pose.scale.every((factor) => Math.abs(factor) === 1)) continue
      if (pose.scale.includes(0))
        return fail('invalid', `${describe(draft, id)} is scaled to 0, and a size cannot be 0.`)
      const factors = pose.scale.map(Math.abs) as Vec3
      reshaped.push(skewedBy(draft, id, factors))
      draft.set('shapes', id, grown(shape, factors))
      moveAlone(draft, id, { ...pose, scale: pose.scale.map(Math.sign) as Vec3 })
    }
    return noting(reshaped.flat(), ids)
  },
})

function grown(shape: Shape, factors: Vec3): Shape {
  const { stepHeight, thickness } = shape
  return {
    ...shape,
    size: perAxis((axis) => tidy(sizeOf(shape)[axis] * factors[axis])),
    ...(stepHeight && { stepHeight: tidy(stepHeight * factors[1]) }),
    ...(thickness && { thickness: tidy(thickness * factors[0]) }),
  }
}

/**
 * Puts a prism's corners at these X and Z, in metres in its own space. Its size and its middle follow, and what is
 * inside it stays where it is.
 */
export const setOutline = (id: EntityId, corners: readonly Vec2[]): Command => ({
  label: 'Move corner',
  apply(draft) {
    const pose = draft.value('placements', id)
    if (!pose || !isAlive(draft, id)) return notFound(id)
    if (draft.value('contents', id)?.kind !== 'prism') return fail('invalid', 'Only a prism has an outline.')
    const problem = outlineProblem(corners)
    if (problem) return fail('invalid', `An outline ${problem}.`)
    const shape = draft.value('shapes', id)
    const { middle, ...measures } = centredOutline(corners, sizeOf(shape)[1])
    draft.set('shapes', id, { ...shape, ...measures })
    const position = transformPoint(composeMatrix(pose), [middle[0], 0, middle[1]]).map(tidy) as Vec3
    moveAlone(draft, id, { ...pose, position })
    return { ok: true, ids: [id] }
  },
})

/** The measures of a prism with these corners, and where among them its middle is. */
export function centredOutline(corners: readonly Vec2[], height: number) {
  const { middle, size } = extentOf(corners)
  return {
    middle,
    size: [tidy(size[0]), height, tidy(size[1])] as Vec3,
    outline: corners.map(([x, z]): Vec2 => [tidy(x - middle[0]), tidy(z - middle[1])]),
  }
}
