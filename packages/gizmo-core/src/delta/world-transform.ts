import { type Basis, dualBasis, fromBasis, intoBasis, orthonormalize } from '../math/basis.ts'
import { basisOfMatrix, positionOfMatrix, sameMatrix } from '../math/mat4.ts'
import { copyPose } from '../math/pose.ts'
import { basisOfQuat, isFiniteQuat, isNoTurn, multiplyQuats, normalizeQuat, quatOfBasis } from '../math/quat.ts'
import { add, isAll, isFiniteVec3, subtract } from '../math/vec3.ts'
import type { Mat4, Pose, Quat, Target, TransformDelta, Vec3 } from '../types.ts'
import { meanOrigin } from './origins.ts'
import { type ParentSpace, type Step, scaleAlongOwnAxes, scaleAlongWorldAxes } from './scale-steps.ts'

/** A delta without the parts that change nothing. The pivot is undefined where each target uses its own origin. */
interface Parts {
  translation: Vec3 | undefined
  rotation: Quat | undefined
  scale: Vec3 | undefined
  pivot: Vec3 | undefined
  axes: Quat | 'local'
}

/**
 * A function from a target to its pose after a world delta. The delta is restated in each parent's space, once for
 * each run of siblings, which leaves a few multiplications for each target.
 */
export function worldTransformer(targets: readonly Target[], delta: TransformDelta): (target: Target) => Pose {
  if (!isFiniteDelta(delta)) return ({ pose }) => copyPose(pose)
  const parts = partsOf(delta, targets)
  let parentWorld: Mat4 | undefined
  let steps: Step[] = []
  return (target) => {
    if (!parentWorld || (parentWorld !== target.parentWorld && !sameMatrix(parentWorld, target.parentWorld))) {
      parentWorld = target.parentWorld
      steps = stepsUnder(parentWorld, parts)
    }
    const pose = copyPose(target.pose)
    for (const step of steps) step(pose)
    return pose
  }
}

function isFiniteDelta({ translation, rotation, scale, pivot, axes }: TransformDelta): boolean {
  return (
    (!translation || isFiniteVec3(translation)) &&
    (!rotation || isFiniteQuat(rotation)) &&
    (!scale || isFiniteVec3(scale)) &&
    (typeof pivot !== 'object' || isFiniteVec3(pivot)) &&
    (typeof axes !== 'object' || isFiniteQuat(axes))
  )
}

function partsOf(delta: TransformDelta, targets: readonly Target[]): Parts {
  const translation = delta.translation && !isAll(delta.translation, 0) ? delta.translation : undefined
  const rotation = delta.rotation && !isNoTurn(delta.rotation) ? delta.rotation : undefined
  const scale = delta.scale && !isAll(delta.scale, 1) ? delta.scale : undefined
  const pivot = rotation || scale ? (delta.pivot ?? meanOrigin(targets)) : 'individual'
  return {
    translation,
    rotation,
    scale,
    pivot: pivot === 'individual' ? undefined : pivot,
    axes: delta.axes ?? [0, 0, 0, 1],
  }
}

function stepsUnder(parentWorld: Mat4, { translation, rotation, scale, pivot, axes }: Parts): Step[] {
  const basis = basisOfMatrix(parentWorld)
  const dual = dualBasis(basis)
  if (!dual) return []
  const parent: ParentSpace = { basis, dual }
  const localPivot = pivot && intoBasis(dual, subtract(pivot, positionOfMatrix(parentWorld)))

  const steps: Step[] = []
  if (scale) {
    const step = axes === 'local' ? scaleAlongOwnAxes(scale) : scaleAlongWorldAxes(scale, basisOfQuat(axes), parent)
    steps.push(about(localPivot, step))
  }
  if (rotation) steps.push(about(localPivot, turn(rotation, parent)))
  if (translation) steps.push(move(intoBasis(dual, translation)))
  return steps
}

/** Steps work about the parent's origin; this makes one work about a pivot, or about the pose's own position. */
function about(localPivot: Vec3 | undefined, step: Step): Step {
  return (pose) => {
    const start = pose.position
    const offset: Vec3 = localPivot ? subtract(start, localPivot) : [0, 0, 0]
    pose.position = offset
    step(pose)
    const shift = subtract(pose.position, offset)
    pose.position = isRounding(shift, start) ? start : add(start, shift)
  }
}

/** A target that sits on the pivot stays put exactly, though the pivot went to world space and back. */
function isRounding(shift: Vec3, position: Vec3): boolean {
  const size = (v: Vec3) => Math.abs(v[0]) + Math.abs(v[1]) + Math.abs(v[2])
  return size(shift) <= 1e-12 * (1 + size(position))
}

function turn(worldRotation: Quat, { basis, dual }: ParentSpace): Step {
  const world = basisOfQuat(worldRotation)
  const turned = (axis: Vec3) => intoBasis(dual, fromBasis(world, axis))
  const local: Basis = [turned(basis[0]), turned(basis[1]), turned(basis[2])]
  // Under an unevenly scaled parent the turn shears. Positions follow it exactly, and rotations take the nearest turn.
  const nearest = orthonormalize(local)
  const localRotation: Quat = nearest ? quatOfBasis(nearest) : [0, 0, 0, 1]
  return (pose) => {
    pose.position = fromBasis(local, pose.position)
    pose.rotation = normalizeQuat(multiplyQuats(localRotation, pose.rotation))
  }
}

function move(localTranslation: Vec3): Step {
  return (pose) => {
    pose.position = add(pose.position, localTranslation)
  }
}
