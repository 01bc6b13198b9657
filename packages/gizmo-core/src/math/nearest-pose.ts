import type { Mat4, Pose, Vec3 } from '../types.ts'
import type { Basis } from './basis.ts'
import { basisOfMatrix, positionOfMatrix } from './mat4.ts'
import { basisOfQuat, normalizeQuat, quatOfBasis } from './quat.ts'
import {
  AXES,
  type Axis,
  addScaled,
  cross,
  directionAcross,
  dot,
  length,
  NEXT,
  normalize,
  PREVIOUS,
  perAxis,
  perpendicular,
  times,
} from './vec3.ts'

const UNTURNED: Pose = { position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }
const MAX_SWEEPS = 32
/** The ways to reverse axes that keep a frame right-handed. */
const REVERSALS: Vec3[] = [
  [1, 1, 1],
  [1, -1, -1],
  [-1, 1, -1],
  [-1, -1, 1],
]

/**
 * The pose whose matrix is nearest to `matrix` by least squares: exact when there is no shear. It is always finite.
 * Whatever the matrix leaves open comes from `like`: which scales are negative, and where an axis of length 0 points.
 */
export function nearestPose(matrix: Mat4, like: Pose = UNTURNED): Pose {
  // Entries beyond this would overflow when squared.
  const usable = matrix.map((value) => (Math.abs(value) < 1e150 ? value : 0))
  const columns = basisOfMatrix(usable)
  const likeAxes = basisOfQuat(normalizeQuat(like.rotation))
  const frame = fitFrame(roughFrame(columns, likeAxes), columns)

  let best = frame
  let lowestCost = Infinity
  for (const signs of REVERSALS) {
    const axes: Basis = [times(frame[0], signs[0]), times(frame[1], signs[1]), times(frame[2], signs[2])]
    let cost = 0
    for (const axis of AXES) {
      const changesSign = dot(axes[axis], columns[axis]) * (like.scale[axis] < 0 ? -1 : 1) < 0
      // One changed sign outweighs any turn away from `like`.
      cost += (changesSign ? 8 : 0) - dot(axes[axis], likeAxes[axis])
    }
    if (cost < lowestCost) [best, lowestCost] = [axes, cost]
  }
  // Adding 0 turns −0 into 0.
  const scale = perAxis((axis) => dot(best[axis], columns[axis]) + 0)
  return { position: positionOfMatrix(usable), rotation: quatOfBasis(best), scale }
}

/** A right-handed frame that follows the longest column exactly, and the next longest as well as it can. */
function roughFrame(columns: Basis, fallback: Basis): Basis {
  const [first, second, third] = AXES.toSorted((a, b) => length(columns[b]) - length(columns[a])) as [Axis, Axis, Axis]
  const lead = normalize(columns[first]) ?? fallback[first]
  const frame: Basis = [lead, lead, lead]
  frame[second] =
    directionAcross(columns[second], lead) ?? directionAcross(fallback[second], lead) ?? perpendicular(lead)
  frame[third] = cross(frame[NEXT[third]], frame[PREVIOUS[third]])
  return frame
}

/** Turns the frame in one plane at a time, each time by the angle that puts the most of the columns along its axes. */
function fitFrame(rough: Basis, columns: Basis): Basis {
  const frame: Basis = [...rough]
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    let settled = true
    for (const i of AXES) {
      const j = NEXT[i]
      const [u, v] = [frame[i], frame[j]]
      const [ui, vi, uj, vj] = [dot(u, columns[i]), dot(v, columns[i]), dot(u, columns[j]), dot(v, columns[j])]
      const angleRad = Math.atan2(2 * (ui * vi - uj * vj), ui * ui - vi * vi + vj * vj - uj * uj) / 2
      if (Math.abs(angleRad) < 1e-12) continue
      settled = false
      frame[i] = addScaled(times(u, Math.cos(angleRad)), v, Math.sin(angleRad))
      frame[j] = addScaled(times(v, Math.cos(angleRad)), u, -Math.sin(angleRad))
    }
    if (settled) break
  }
  return frame
}
