import { type EntityId, fail } from '@manyhands/protocol'
import { type Command, notFound, unknownOption } from '../plan.ts'
import { type BoundsOptions, Ruler, union } from '../space/bounds.ts'
import { shiftAlong } from '../space/placing.ts'
import { isAlive } from '../tree.ts'
import { AXIS_INDEX, type Axis, checkChoices, EDGES, type Edge, edgeOf } from './edges.ts'
import { onTopMost, type Selection } from './selection.ts'

export interface AlignOptions extends BoundsOptions {
  axis: Axis
  /** `center` by default. */
  edge?: Edge
  /** The entity to line up with. By default it is the box around the whole selection. */
  to?: EntityId
}

/** Lines up the same edge of each entity's world bounds, by moving along one of the world's axes. */
export const align = (selection: Selection, options: AlignOptions): Command =>
  onTopMost('Align', selection, (draft, ids) => {
    const unknown = unknownOption('align', options, ['axis', 'edge', 'to', 'boundsOf'])
    if (unknown) return unknown
    const { axis, edge = 'center', to } = options
    const refusal = checkChoices(axis, edge, EDGES)
    if (refusal) return refusal
    if (to === undefined && ids.length < 2) return fail('invalid', 'Select at least two things to align.')
    if (to !== undefined && !isAlive(draft, to)) return notFound(to)

    const ruler = new Ruler(draft, options)
    const unmeasured = ruler.refusalToMeasure(to === undefined ? ids : [...ids, to])
    if (unmeasured) return unmeasured
    const measured = ids.map((id) => ({ id, box: ruler.around(id) }))
    const line = edgeOf(to === undefined ? union(measured.map(({ box }) => box)) : ruler.around(to), axis, edge)
    const shifts = new Map(measured.map(({ id, box }) => [id, line - edgeOf(box, axis, edge)]))
    return shiftAlong(draft, ruler.worldOf, AXIS_INDEX[axis], shifts)
  })
