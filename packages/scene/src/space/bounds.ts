import type { Bounds, Mat4, Vec3 } from '@manyhands/gizmo-core'
import { transformPoint } from '@manyhands/gizmo-core/math'
import { type EntityId, type Failure, fail } from '@manyhands/protocol'
import { KINDS } from '../kinds/index.ts'
import type { Reach } from '../kinds/kind.ts'
import { assetOf, isPart } from '../parts.ts'
import { type SceneView, subtrees } from '../walk.ts'
import { type WorldOf, worldMatrices } from './world-matrices.ts'

export interface BoundsOptions {
  /**
   * The box around the meshes of one model or part, in its own space and without its children.
   * By default it is the box that the model's file declares.
   */
  boundsOf?: (id: EntityId) => Bounds | undefined
}

export type AxisIndex = 0 | 1 | 2

const { max, min } = Math

const perAxis = (valueOn: (axis: AxisIndex) => number): Vec3 => [valueOn(0), valueOn(1), valueOn(2)]

export const centreOf = (box: Bounds) => perAxis((axis) => (box.min[axis] + box.max[axis]) / 2)

/** Of one box or more. */
export const union = (boxes: readonly Bounds[]): Bounds =>
  boxes.reduce((a, b) => ({
    min: perAxis((axis) => min(a.min[axis], b.min[axis])),
    max: perAxis((axis) => max(a.max[axis], b.max[axis])),
  }))

/** Measures entities along the world's axes. Take every measure before moving anything. */
export class Ruler {
  readonly worldOf: WorldOf
  readonly #scene: SceneView
  readonly #boundsOf: BoundsOptions['boundsOf']

  constructor(scene: SceneView, { boundsOf }: BoundsOptions) {
    this.worldOf = worldMatrices(scene)
    this.#scene = scene
    this.#boundsOf = boundsOf
  }

  /** Around an entity and all that shows inside it. Without any solid, it is around their origins. */
  around(id: EntityId): Bounds {
    const shown = this.shownIn(id)
    const solids = shown.flatMap((each) => this.solidOf(each) ?? [])
    return union(solids.length > 0 ? solids : shown.map((each) => boxAround(this.worldOf(each), () => 0)))
  }

  /** If a model among these has yet to be measured, a command would put it in the wrong place. */
  refusalToMeasure(ids: readonly EntityId[]): Failure | undefined {
    if (this.#boundsOf) return undefined
    for (const id of ids.flatMap((each) => this.shownIn(each))) {
      const asset = isPart(this.#scene, id) ? assetOf(this.#scene, id) : undefined
      if (!asset || this.#scene.meshBounds.knows(asset.hash)) continue
      return fail('invalid', `The size of “${asset.name}” is not known yet. Await room.models.measured() first.`)
    }
    return undefined
  }

  /** The entity, and whatever inside it is not hidden. */
  shownIn(id: EntityId): EntityId[] {
    return subtrees(this.#scene, [id], (each) => !this.#scene.value('hidden', each))
  }

  /** Around the entity's own shape or meshes. */
  solidOf(id: EntityId): Bounds | undefined {
    const { solid } = KINDS[this.#scene.value('contents', id)?.kind ?? 'group']
    if (solid) return boxAround(this.worldOf(id), solid.reach)
    const local = this.meshBoundsOf(id)
    return local && boxAround(this.worldOf(id), reachOfBox(local))
  }

  /** Around a model's or a part's own meshes, in its own space. */
  meshBoundsOf(id: EntityId): Bounds | undefined {
    const { isFromFile } = KINDS[this.#scene.value('contents', id)?.kind ?? 'group']
    return isFromFile && this.#boundsOf ? this.#boundsOf(id) : this.#scene.meshBounds.of(this.#scene, id)
  }
}

function reachOfBox(box: Bounds): Reach {
  const along = (axis: AxisIndex, share: number) => max(share * box.min[axis], share * box.max[axis])
  return (x, y, z) => along(0, x) + along(1, y) + along(2, z)
}

function boxAround(world: Mat4, reach: Reach): Bounds {
  const origin = transformPoint(world, [0, 0, 0])
  const edge = (sign: number) =>
    perAxis((axis) => {
      const share = (column: AxisIndex) => sign * (world[4 * column + axis] ?? 0)
      return origin[axis] + sign * reach(share(0), share(1), share(2))
    })
  return { min: edge(-1), max: edge(1) }
}
