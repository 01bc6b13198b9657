import type { Bounds, Vec3 } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import { triggerOf } from '../components/roles.ts'
import type { Draft } from '../draft.ts'
import { isHole } from '../holes.ts'
import { type Command, unknownOption } from '../plan.ts'
import { type BoundsOptions, centreOf, Ruler, union } from '../space/bounds.ts'
import { type Contact, firstContact, type Triangle, TriangleTree } from '../space/contact.ts'
import { shiftAlong } from '../space/placing.ts'
import { overlapFromAbove, Skyline } from '../space/skyline.ts'
import { knownTriangles, shapeKindOf } from '../space/solids.ts'
import { subtrees } from '../walk.ts'
import { onTopMost, type Selection } from './selection.ts'

export interface DropOptions extends BoundsOptions {
  /** One entity's own triangles, in the world. Without this, a model's part is the box around its meshes. */
  trianglesOf?: (id: EntityId) => readonly Triangle[]
  /**
   * The height of the first surface straight down from a world point, passing through the `falling` entities.
   * It takes the place of all that stays, and is asked at nine points over each entity's bounds.
   */
  probe?: (from: Vec3, falling: ReadonlySet<EntityId>) => number | undefined
}

const GROUND = 0
/** So that a flat thing finds the surface that it already lies on. */
const HEADROOM = 1e-6
/** Where a footprint is probed, along each side. The margin keeps clear of a wall that it touches. */
const PROBED_SHARES = [0.02, 0.5, 0.98]
/** What has no surface, such as a light, lands on a foot that reaches this far from its middle. */
const FOOT_M = 1e-3

/**
 * Lets each entity fall until its own surface touches another, or else the ground. One that is sunk by less than half
 * comes up. The lowest lands first, so a pile stays a pile.
 */
export const drop = (selection: Selection, options: DropOptions = {}): Command =>
  onTopMost('Drop', selection, (draft, ids) => {
    const unknown = unknownOption('drop', options, ['trianglesOf', 'probe', 'boundsOf'])
    if (unknown) return unknown
    const ruler = new Ruler(draft, options)
    const unmeasured = ruler.refusalToMeasure(ids)
    if (unmeasured) return unmeasured
    const { probe, trianglesOf = (id) => knownTriangles(draft, ruler, id) } = options
    const solidsOf = (all: readonly EntityId[]) =>
      all.flatMap((id): Solid[] => {
        const box = ruler.solidOf(id)
        return box ? [{ id, box, lift: 0 }] : []
      })

    const falling = new Set(subtrees(draft, ids))
    const bodies = ids
      .map((id) => ({ id, box: ruler.around(id), solids: solidsOf(ruler.shownIn(id)) }))
      .sort((a, b) => a.box.min[1] - b.box.min[1])
    const area = union(bodies.map(({ box }) => box))
    const standing = probe ? [] : solidsOf(bystanders(draft, falling)).filter(({ box }) => overlapFromAbove(box, area))
    const skyline = new Skyline([...standing, ...bodies.flatMap(({ solids }) => solids)])
    for (const solid of standing) skyline.setTop(solid, solid.box.max[1])

    const shifts = new Map(ids.map((id) => [id, 0]))
    for (const { id, box, solids } of bodies) {
      const triangles = solids.flatMap((solid) => trianglesOf(solid.id))
      const body = new TriangleTree(triangles.length > 0 ? triangles : [footOf(box)])
      // A round shape reaches a little beyond its triangles, and a turned model not as far as its box.
      const bottom = solids.every((solid) => shapeKindOf(draft, solid.id)) ? box.min[1] : body.box.min[1]
      const ceiling = centreOf(box)[1] + HEADROOM

      const probed = probe ? pointsOver(box, ceiling).flatMap((from) => probe(from, falling) ?? []) : []
      const height = Math.max(...probed)
      const first = landing(body, ceiling, skyline, trianglesOf, { fall: bottom - height, height })
      // The ground holds a table whose top would rest on a stool, but not what falls into a cellar.
      const isOverGround = first.fall === Infinity || (first.height > GROUND + HEADROOM && bottom > GROUND - HEADROOM)
      const lift = -Math.min(first.fall, isOverGround ? bottom - GROUND : Infinity)

      shifts.set(id, lift)
      for (const solid of solids) skyline.setTop(Object.assign(solid, { lift }), solid.box.max[1] + lift)
    }
    return shiftAlong(draft, ruler.worldOf, 1, shifts)
  })

/** One entity's own shape or meshes. `box` is from before it was moved by `lift`, and `mesh` from after. */
interface Solid {
  id: EntityId
  box: Bounds
  lift: number
  mesh?: TriangleTree
}

/** The first contact with what has come to rest, unless `known` comes before it. */
function landing(
  body: TriangleTree,
  ceiling: number,
  skyline: Skyline<Solid>,
  trianglesOf: (id: EntityId) => readonly Triangle[],
  known: Contact,
): Contact {
  let first = known
  for (const solid of skyline.under(body.box, () => body.box.min[1] - first.fall)) {
    if (solid.box.min[1] + solid.lift > body.box.max[1]) continue
    solid.mesh ??= new TriangleTree(lifted(trianglesOf(solid.id), solid.lift))
    first = firstContact(body, solid.mesh, ceiling, first.fall) ?? first
  }
  return first
}

function lifted(triangles: readonly Triangle[], lift: number): readonly Triangle[] {
  const up = ([x, y, z]: Vec3): Vec3 => [x, y + lift, z]
  return lift === 0 ? triangles : triangles.map(([a, b, c]) => [up(a), up(b), up(c)])
}

function footOf(box: Bounds): Triangle {
  const [x, , z] = centreOf(box)
  const at = (right: number, ahead: number): Vec3 => [x + right * FOOT_M, box.min[1], z + ahead * FOOT_M]
  return [at(-1, -1), at(1, -1), at(0, 1)]
}

/** All that shows and stays. */
function bystanders(draft: Draft, falling: ReadonlySet<EntityId>) {
  const stays = (id: EntityId) => !falling.has(id) && !draft.value('hidden', id)
  // A group has no surface, though the editor may draw a marker for it.
  const isSurface = (id: EntityId) =>
    draft.value('contents', id)?.kind !== 'group' && !isHole(draft, id) && triggerOf(draft, id) === undefined
  return subtrees(draft, draft.childrenOf(null).filter(stays), stays).filter(isSurface)
}

function pointsOver({ min, max }: Bounds, height: number): Vec3[] {
  const across = (axis: 0 | 2) => PROBED_SHARES.map((share) => min[axis] + share * (max[axis] - min[axis]))
  return across(0).flatMap((x) => across(2).map((z): Vec3 => [x, height, z]))
}
