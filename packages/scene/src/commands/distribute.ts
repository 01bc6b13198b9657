import { type EntityId, fail } from '@manyhands/protocol'
import { type Command, unknownOption } from '../plan.ts'
import { type BoundsOptions, Ruler } from '../space/bounds.ts'
import { shiftAlong } from '../space/placing.ts'
import { AXIS_INDEX, type Axis, checkChoices, EDGES, type Edge, edgeOf } from './edges.ts'
import { onTopMost, type Selection } from './selection.ts'

export interface DistributeOptions extends BoundsOptions {
  axis: Axis
  /** What is to be evenly spaced: an edge of each entity, `center` by default, or the `gaps` between them. */
  edge?: Edge | 'gaps'
}

/** Spaces entities evenly along one of the world's axes. The outermost two stay where they are. */
export const distribute = (selection: Selection, options: DistributeOptions): Command =>
  onTopMost('Distribute', selection, (draft, ids) => {
    const unknown = unknownOption('distribute', options, ['axis', 'edge', 'boundsOf'])
    if (unknown) return unknown
    const { axis, edge = 'center' } = options
    const refusal = checkChoices(axis, edge, [...EDGES, 'gaps'])
    if (refusal) return refusal

    // An edge is a span of no length, so even edges are a case of even gaps.
    const [from, to]: [Edge, Edge] = edge === 'gaps' ? ['min', 'max'] : [edge, edge]
    const ruler = new Ruler(draft, options)
    const unmeasured = ruler.refusalToMeasure(ids)
    if (unmeasured) return unmeasured
    const spans = ids
      .map((id) => ({ id, box: ruler.around(id) }))
      .map(({ id, box }) => ({ id, start: edgeOf(box, axis, from), end: edgeOf(box, axis, to) }))
      .sort((a, b) => a.start + a.end - (b.start + b.end))
    const [first, last] = [spans[0], spans.at(-1)]
    if (!first || !last || spans.length < 3) return fail('invalid', 'Select at least three things to distribute.')

    const filled = spans.reduce((sum, { start, end }) => sum + end - start, 0)
    const gap = (last.end - first.start - filled) / (spans.length - 1)
    const shifts = new Map<EntityId, number>(ids.map((id) => [id, 0]))
    let next = first.start
    for (const { id, start, end } of spans.slice(0, -1)) {
      shifts.set(id, next - start)
      next += end - start + gap
    }
    return shiftAlong(draft, ruler.worldOf, AXIS_INDEX[axis], shifts)
  })
