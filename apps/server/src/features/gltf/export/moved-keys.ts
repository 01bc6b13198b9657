// An animation's keys take the place of a node's pose. So when a part is moved, its keys must move with it.
import type { Pose, Quat, Vec3 } from '@manyhands/gizmo-core'
import {
  composeMatrix,
  multiplyMatrices,
  multiplyQuats,
  normalizeQuat,
  transformPoint,
} from '@manyhands/gizmo-core/math'
import { readAccessor } from '../models/accessors.ts'
import type { PosePath } from '../models/animations.ts'
import { type Animation, FLOAT } from '../models/gltf-schema.ts'
import { poseOf } from '../models/nodes.ts'
import { fileNodeOf, type PlannedNode } from './model-copy.ts'
import type { Output } from './output.ts'
import { currentPose, isSame, isSamePose } from './poses.ts'

const ORIGIN: Vec3 = [0, 0, 0]

/** The accessor of a sampler's values for a node where it stands now. None, if the file's own are right. */
export function movedKeys(node: PlannedNode, path: PosePath, sampler: Animation['samplers'][number], output: Output) {
  const [rest, now, source] = [poseOf(fileNodeOf(node)), currentPose(node), node.origin?.copy.source]
  if (!now || !source || (path === 'translation' ? isSamePose(rest, now) : isSame(rest[path], now[path])))
    return undefined

  const key = JSON.stringify([source.hash, sampler.output, path, rest, now.position, now.rotation, now.scale])
  return output.share('accessors', key, () => {
    const move = moverOf(path, rest, now)
    // A cubic spline has a tangent before each value, and one after.
    const isTangent = (at: number) => sampler.interpolation === 'CUBICSPLINE' && at % 3 !== 1
    const values = readAccessor(source, sampler.output).map((value, at) => move(value, isTangent(at)))
    const bufferView = output.add(
      'bufferViews',
      output.binary.append(new Uint8Array(new Float32Array(values.flat()).buffer)),
    )
    return { bufferView, componentType: FLOAT, type: path === 'rotation' ? 'VEC4' : 'VEC3', count: values.length }
  })
}

/** Does to a key what was done to the rest pose. */
function moverOf(path: PosePath, rest: Pose, now: Pose): (value: number[], isTangent: boolean) => number[] {
  const [x, y, z, w] = normalizeQuat(rest.rotation)
  const unturn: Quat = [-x, -y, -z, w]
  // A part that grows from nothing has no size at rest to compare with.
  const growth = now.scale.map((factor, axis) => (rest.scale[axis] ? factor / rest.scale[axis] : 1)) as Vec3
  if (path === 'scale') return (value) => value.map((factor, axis) => factor * (growth[axis] ?? 1))
  if (path === 'rotation') {
    const turn = multiplyQuats(normalizeQuat(now.rotation), unturn)
    return (value) => multiplyQuats(turn, value as Quat)
  }

  const linear = multiplyMatrices(
    composeMatrix({ position: ORIGIN, rotation: now.rotation, scale: growth }),
    composeMatrix({ position: ORIGIN, rotation: unturn, scale: [1, 1, 1] }),
  )
  return (value, isTangent) => {
    if (isTangent) return transformPoint(linear, value as Vec3)
    const offset = transformPoint(linear, rest.position.map((from, axis) => (value[axis] ?? 0) - from) as Vec3)
    return now.position.map((to, axis) => to + (offset[axis] ?? 0))
  }
}
