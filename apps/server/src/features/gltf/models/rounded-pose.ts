// A pose without the noise of arithmetic, so that a turn and its opposite leave a scene's text as it was.
import type { Pose, Quat, Vec3 } from '@manyhands/gizmo-core'
import { normalizeQuat } from '@manyhands/gizmo-core/math'

/** A nanometre. */
const DECIMALS = 9
/** Far from the origin, a double has fewer decimals than that to spare. */
const MOST_DIGITS = 12

/** In two steps, so that noise cannot decide which way a number like 0.5009765625 goes. */
function rounded(value: number, decimals: number): number {
  const whole = Math.ceil(Math.log10(Math.abs(value) || 1))
  const kept = Math.max(0, Math.min(decimals, MOST_DIGITS - whole, 90))
  return Number(Number(value.toFixed(kept + 2)).toFixed(kept)) + 0
}

/** A scale is a factor, so a small one keeps as many digits as any other. */
const roundedScale = (value: number) =>
  rounded(value, DECIMALS - Math.min(0, Math.ceil(Math.log10(Math.abs(value) || 1))))

function roundedRotation(rotation: Quat): Quat {
  let result = rotation
  // Rounding changes its length, and the next turn would set that to 1 again. So both are done until they agree.
  for (let round = 0; round < 4; round++) result = normalizeQuat(result).map((n) => rounded(n, DECIMALS)) as Quat
  // A quaternion and its negative are one rotation.
  const sign = Math.sign(result.findLast((value) => value !== 0) ?? 1)
  return result.map((value) => sign * value + 0) as Quat
}

const isWhole = (values: readonly number[]) => values.every(Number.isInteger)

export const roundedPose = ({ position, rotation, scale }: Pose): Pose => ({
  position: isWhole(position) ? position : (position.map((value) => rounded(value, DECIMALS)) as Vec3),
  rotation: rotation[3] === 1 && isWhole(rotation) ? rotation : roundedRotation(rotation),
  scale: isWhole(scale) ? scale : (scale.map(roundedScale) as Vec3),
})
