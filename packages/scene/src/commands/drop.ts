import type { Bounds, Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { type Command, unknownOption } from '../plan.ts'
import { type BoundsOptions, centreOf, Ruler, union } from '../space/bounds.ts'
import { shiftAlong } from '../space/placing.ts'
import { overlapFromAbove, Skyline } from '../space/skyline.ts'
import { subtrees } from '../walk.ts'
import { onTopMost, type Selection } from './selection.ts'

export interface DropOptions extends BoundsOptions {
  /**
   * The height of the first surface straight down from a world point, passing through the `falling` entities.
   * Without it, the surfaces are the tops of the other entities' bounds.
   */
  probe?: (from: Vec3, falling: ReadonlySet<EntityId>) => number | undefined
}

const GROUND = 0
/** So that a flat thing finds the surface that it already lies on. */
const HEADROOM = 1e-6
/** Where a footprint is probed, along each side. The margin keeps clear of a wall that it touches. */
const PROBED_SHARES = [0.02, 0.5, 0.98]

/**
 * Rests each entity on the highest surface below its middle, or else on the ground: one that is partly sunk comes up.
 * The lowest lands first, so a pile stays a pile.
 */
export const drop = (selection: Selection, options: DropOptions = {}): Command =>
  onTopMost('Drop', selection, (draft, ids) => {
    const unknown = unknownOption('drop', options, ['probe', 'boundsOf'])
    if (unknown) return unknown
    const { probe } = options
    const ruler = new Ruler(draft, options)
    const unmeasured = ruler.refusalToMeasure(ids)
    if (unmeasured) return unmeasured
    const falling = new Set(subtrees(draft, ids))
    const bodies = ids
      .map((id) => ({ id, box: ruler.around(id), solids: solidsOf(ruler, ruler.shownIn(id)) }))
      .sort((a, b) => a.box.min[1] - b.box.min[1])

    const area = union(bodies.map(({ box }) => box))
    const standing = probe
      ? []
      : solidsOf(ruler, bystanders(draft, falling)).filter((box) => overlapFromAbove(box, area))
    const skyline = new Skyline([...standing, ...bodies.flatMap(({ solids }) => solids)])
    for (const box of standing) skyline.setTop(box, box.max[1])

    const shifts = new Map(ids.map((id) => [id, 0]))
    for (const { id, box, solids } of bodies) {
      const ceiling = centreOf(box)[1] + HEADROOM
      const probed = probe ? pointsOver(box, ceiling).map((from) => probe(from, falling) ?? -Infinity) : []
      const surface = Math.max(skyline.topUnder(box, ceiling), ...probed)
      const shift = (surface === -Infinity ? GROUND : surface) - box.min[1]
      shifts.set(id, shift)
      for (const solid of solids) skyline.setTop(solid, solid.max[1] + shift)
    }
    return shiftAlong(draft, ruler.worldOf, 1, shifts)
  })

const solidsOf = (ruler: Ruler, ids: readonly EntityId[]) => ids.flatMap((id) => ruler.solidOf(id) ?? [])

/** All that shows and stays. */
function bystanders(draft: Draft, falling: ReadonlySet<EntityId>) {
  const stays = (id: EntityId) => !falling.has(id) && !draft.value('hidden', id)
  return subtrees(draft, draft.childrenOf(null).filter(stays), stays)
}

function pointsOver({ min, max }: Bounds, height: number): Vec3[] {
  const across = (axis: 0 | 2) => PROBED_SHARES.map((share) => min[axis] + share * (max[axis] - min[axis]))
  return across(0).flatMap((x) => across(2).map((z): Vec3 => [x, height, z]))
}
