// Unlike pieces that fill one place, as when two people stamp a doorway and a window on the same wall.
import type { Bounds } from '@manyhands/gizmo-core'
import { type EntityId, listOf } from '@manyhands/protocol'
import { isHole } from '../holes.ts'
import { assetOf, modelRootOf } from '../parts.ts'
import { cameWith } from '../pieces.ts'
import { instanceRootOf } from '../prefabs/links.ts'
import type { Sliced } from '../sliced.ts'
import { Ruler, union } from '../space/bounds.ts'
import { type SceneView, subtrees } from '../walk.ts'
import { type Problem, problem } from './problem.ts'

/** Of what two boxes span along each axis, they have this much in common. A wall with shelves still matches a bare one. */
const SHARED = 0.7
/** A piece is compared with so many sizes at its origin, which keeps a heap of models from taking quadratic time. */
const SIZES_COMPARED = 32
const MILLIMETRE = 0.001

/** Pieces with one origin and much the same bounds. Those that are `listed` as doubles already are passed over. */
export function* crowdedAmong(
  scene: SceneView,
  ids: readonly EntityId[],
  listed: ReadonlySet<EntityId | null>,
): Sliced<Problem[]> {
  const ruler = new Ruler(scene, {})
  const originOf = (id: EntityId) =>
    `${ruler
      .worldOf(id)
      .slice(12, 15)
      .map((each) => Math.round(each / MILLIMETRE))}`
  const byOrigin = new Map<string, EntityId[]>()
  for (const [at, id] of ids.entries()) {
    if (at % 256 === 255) yield
    const instance = instanceRootOf(scene, id)
    if (instance !== id && modelRootOf(scene, id) !== id) continue
    const origin = originOf(id)
    // An instance stands for the models at its own origin.
    if (instance !== undefined && instance !== id && originOf(instance) === origin) continue
    if (!byOrigin.get(origin)?.push(id)) byOrigin.set(origin, [id])
  }

  const crowds: EntityId[][] = []
  let measured = 0
  for (const roots of byOrigin.values()) {
    if (roots.length < 2) continue
    const sizes: { box: Bounds; crowd: EntityId[] }[] = []
    for (const root of roots) {
      if (++measured % 64 === 0) yield
      const own = subtrees(scene, [root], (id) => cameWith(scene, root, id) && !scene.value('hidden', id))
      const box = own.some((id) => listed.has(id)) ? undefined : boxAround(scene, ruler, own)
      if (!box) continue
      const match = sizes.slice(-SIZES_COMPARED).find((size) => isMuchTheSame(size.box, box))
      if (match) match.crowd.push(root)
      else sizes.push({ box, crowd: [root] })
    }
    for (const { crowd } of sizes) if (crowd.length > 1) crowds.push(crowd)
  }
  return crowds.map((crowd) => {
    const names = listOf(crowd.map((id) => scene.value('names', id) ?? ''))
    return problem('doubled', crowd.toSorted(), crowd, `${crowd.length} pieces stand in one place: ${names}.`)
  })
}

/** Undefined if nothing among them is solid, or a model has yet to be measured. */
function boxAround(scene: SceneView, ruler: Ruler, ids: readonly EntityId[]) {
  const files = ids.flatMap((id) => assetOf(scene, id)?.hash ?? [])
  const solids = ids.flatMap((id) => (isHole(scene, id) ? [] : (ruler.solidOf(id) ?? [])))
  return solids.length > 0 && files.every((hash) => scene.meshBounds.knows(hash)) ? union(solids) : undefined
}

const isMuchTheSame = (a: Bounds, b: Bounds) =>
  ([0, 1, 2] as const).every((axis) => {
    const common = Math.min(a.max[axis], b.max[axis]) - Math.max(a.min[axis], b.min[axis])
    const span = Math.max(a.max[axis], b.max[axis]) - Math.min(a.min[axis], b.min[axis])
    return common + MILLIMETRE >= SHARED * span
  })
