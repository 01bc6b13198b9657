import type { Bounds, Mat4 } from '@manyhands/gizmo-core'
import { multiplyMatrices, perAxis, transformPoint } from '@manyhands/gizmo-core/math'
import { type EntityId, type Failure, fail } from '@manyhands/protocol'
import { isHole } from '../holes.ts'
import { formOf, isShape, KINDS, sizeOf } from '../kinds/index.ts'
import { assetOf, isPart } from '../parts.ts'
import { type Reach, reachOf } from '../solids/polyhedron.ts'
import { stretching } from '../solids/recipe.ts'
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

  /** The entity, and whatever inside it is neither hidden nor a hole. */
  shownIn(id: EntityId): EntityId[] {
    return subtrees(this.#scene, [id], (each) => !this.#scene.value('hidden', each)).filter(
      (each) => each === id || !isHole(this.#scene, each),
    )
  }

  /** Around the entity's own shape or meshes. */
  solidOf(id: EntityId): Bounds | undefined {
    const content = this.#scene.value('contents', id)
    if (isShape(content)) {
      const shape = this.#scene.value('shapes', id)
      return boxAround(
        multiplyMatrices(this.worldOf(id), stretching(sizeOf(shape))),
        reachOf(formOf(content.kind, shape)),
      )
    }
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
