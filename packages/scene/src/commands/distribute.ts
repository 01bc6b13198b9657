import { type EntityId, fail } from '@manyhands/protocol'
import { type Command, notFound, unknownOption } from '../plan.ts'
import { type BoundsOptions, Ruler } from '../space/bounds.ts'
import { shiftAlong } from '../space/placing.ts'
import { isAlive } from '../tree.ts'
import { AXIS_INDEX, type Axis, checkChoices, EDGES, type Edge, edgeOf } from './edges.ts'
import { onTopMost, type Selection } from './selection.ts'

export interface DistributeOptions extends BoundsOptions {
  axis: Axis
  /** What is to be evenly spaced: an edge of each entity, `center` by default, or the `gaps` between them. */
  edge?: Edge | 'gaps'
  /** Entities that stay where they are. They count among those spaced, selected or not. */
  fixed?: readonly EntityId[]
}

/**
 * Spaces entities evenly along one of the world's axes. The outermost two stay where they are, unless others are
 * `fixed`: the row then shifts to meet one of those, and takes its spacing from several.
 */
export const distribute = (selection: Selection, options: DistributeOptions): Command =>
  onTopMost('Distribute', selection, (draft, ids) => {
    const unknown = unknownOption('distribute', options, ['axis', 'edge', 'fixed', 'boundsOf'])
    if (unknown) return unknown
    const { axis, edge = 'center', fixed = [] } = options
    const refusal = checkChoices(axis, edge, [...EDGES, 'gaps'])
    if (refusal) return refusal
    const missing = fixed.find((id) => !isAlive(draft, id))
    if (missing !== undefined) return notFound(missing)

    // An edge is a span of no length, so even edges are a case of even gaps.
    const [from, to]: [Edge, Edge] = edge === 'gaps' ? ['min', 'max'] : [edge, edge]
    const ruler = new Ruler(draft, options)
    const unmeasured = ruler.refusalToMeasure([...ids, ...fixed])
    if (unmeasured) return unmeasured
    const spans = [...new Set([...ids, ...fixed])]
      .map((id) => ({ id, box: ruler.around(id) }))
      .map(({ id, box }) => ({ id, start: edgeOf(box, axis, from), end: edgeOf(box, axis, to) }))
      .sort((a, b) => a.start + a.end - (b.start + b.end))
    if (spans.length < 3) return fail('invalid', 'Select at least three things to distribute.')

    const shifts = evenShifts(spans, new Set(fixed))
    return shiftAlong(draft, ruler.worldOf, AXIS_INDEX[axis], new Map(ids.map((id) => [id, shifts.get(id) ?? 0])))
  })

interface Span {
  id: EntityId
  start: number
  end: number
}

/** The gap that spaces a row evenly between its first and its last. */
function evenGap(row: readonly Span[]) {
  const filled = row.reduce((sum, { start, end }) => sum + end - start, 0)
  return ((row.at(-1)?.end ?? 0) - (row[0]?.start ?? 0) - filled) / (row.length - 1)
}

/** How far each of a row moves. Beyond the outermost fixed ones, the nearest gap goes on. */
function evenShifts(row: readonly Span[], fixed: ReadonlySet<EntityId>) {
  const posts = fixed.size > 0 ? row.flatMap(({ id }, at) => (fixed.has(id) ? at : [])) : [0]
  const gaps = posts.slice(1).map((end, at) => evenGap(row.slice(posts[at], end + 1)))
  const shifts = new Map<EntityId, number>()
  function lineUp([post, ...rest]: readonly Span[], gap: number, way: 1 | -1) {
    const [near, far] = way > 0 ? (['start', 'end'] as const) : (['end', 'start'] as const)
    let reached = post?.[far] ?? 0
    for (const span of rest) {
      const shift = reached + way * gap - span[near]
      shifts.set(span.id, shift)
      reached = span[far] + shift
    }
  }
  lineUp(row.slice(0, (posts[0] ?? 0) + 1).reverse(), gaps[0] ?? evenGap(row), -1)
  for (const [at, post] of posts.entries()) {
    lineUp(row.slice(post, posts[at + 1]), gaps[at] ?? gaps.at(-1) ?? evenGap(row), 1)
  }
  return shifts
}
