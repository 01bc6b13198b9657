import { type Basis, dualBasis, intoBasis } from '../math/basis.ts'
import { basisOfMatrix, positionOfMatrix, sameBasis } from '../math/mat4.ts'
import { basisOfQuat, isFiniteQuat, isNoTurn } from '../math/quat.ts'
import { isAll, isFiniteVec3, subtract } from '../math/vec3.ts'
import type { Mat4, Pose, Target, TransformDelta, Vec3 } from '../types.ts'
import { meanOrigin } from './origins.ts'
import { scaleAlongOwnAxes, scaleAlongWorldAxes } from './scale-steps.ts'
import { move, type ParentSpace, type Step, turn } from './steps.ts'

/** A delta without the parts that change nothing. The pivot is undefined where each target uses its own origin. */
interface Parts {
  translation: Vec3 | undefined
  rotation: Basis | undefined
  scale: Vec3 | undefined
  pivot: Vec3 | undefined
  axes: Basis | 'local'
}

/**
 * A function that changes a target's pose by a world delta. The delta is restated in a parent's space once for each
 * run of targets whose parents are turned and scaled alike, which leaves a few multiplications for each target.
 */
export function worldTransformer(
  targets: readonly Target[],
  delta: TransformDelta,
): (pose: Pose, parentWorld: Mat4) => void {
  if (!isFiniteDelta(delta)) return () => {}
  const parts = partsOf(delta, targets)
  let lastParentWorld: Mat4 | undefined
  let parent: ParentSpace | undefined
  let steps: Step[] = []
  let localPivot: Vec3 | undefined
  return (pose, parentWorld) => {
    if (parentWorld !== lastParentWorld) {
      if (!lastParentWorld || !sameBasis(lastParentWorld, parentWorld)) {
        parent = spaceOf(parentWorld)
        steps = parent ? stepsUnder(parent, parts) : []
      }
      lastParentWorld = parentWorld
      localPivot = parent && parts.pivot && intoBasis(parent.dual, subtract(parts.pivot, positionOfMatrix(parentWorld)))
    }
    for (const step of steps) step(pose, localPivot)
  }
}

function isFiniteDelta({ translation, rotation, scale, pivot, axes }: TransformDelta): boolean {
  return (
    (!translation || isFiniteVec3(translation)) &&
    (!rotation || isFiniteQuat(rotation)) &&
    (!scale || isFiniteVec3(scale)) &&
    (!Array.isArray(pivot) || isFiniteVec3(pivot)) &&
    (!Array.isArray(axes) || isFiniteQuat(axes))
  )
}

function partsOf(delta: TransformDelta, targets: readonly Target[]): Parts {
  const translation = delta.translation && !isAll(delta.translation, 0) ? delta.translation : undefined
  const rotation = delta.rotation && !isNoTurn(delta.rotation) ? basisOfQuat(delta.rotation) : undefined
  const scale = delta.scale && !isAll(delta.scale, 1) ? delta.scale : undefined
  const pivot = (rotation || scale) && delta.pivot !== 'individual' ? (delta.pivot ?? meanOrigin(targets)) : undefined
  const axes = scale && delta.axes !== 'local' ? basisOfQuat(delta.axes ?? [0, 0, 0, 1]) : 'local'
  return { translation, rotation, scale, pivot, axes }
}

function spaceOf(parentWorld: Mat4): ParentSpace | undefined {
  const basis = basisOfMatrix(parentWorld)
  const dual = dualBasis(basis)
  return dual && { basis, dual }
}

function stepsUnder(parent: ParentSpace, { translation, rotation, scale, axes }: Parts): Step[] {
  const steps: Step[] = []
  if (scale) steps.push(axes === 'local' ? scaleAlongOwnAxes(scale) : scaleAlongWorldAxes(scale, axes, parent))
  if (rotation) steps.push(turn(rotation, parent))
  if (translation) steps.push(move(translation, parent))
  return steps
}
