import type { Quat, Vec3 } from '@manyhands/gizmo-core'
import { plainEulerDegOfQuat, quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import type { EntityId } from '@manyhands/protocol'
import { z } from 'zod'
import { storedState } from '../../ui/stored-state.ts'

// The document holds a quaternion, to which 270° and -90° are the same. So this browser remembers the angles that
// were typed in it, and shows them for as long as they still give the entity's rotation.

const MAX_STORED = 500

const angles = z.tuple([z.number(), z.number(), z.number()])
const stored = storedState('angles', z.object({ typed: z.array(z.tuple([z.string(), angles])).catch([]) }))
const typed = new Map<EntityId, Vec3>(stored.getState().typed)

/** XYZ Euler angles, in degrees. */
export function anglesOf(id: EntityId, rotation: Quat): Vec3 {
  const remembered = typed.get(id)
  return remembered && isSameTurn(quatOfEulerDeg(remembered), rotation) ? remembered : plainEulerDegOfQuat(rotation)
}

export function rememberAngles(id: EntityId, anglesDeg: Vec3) {
  // The latest go last, and are the ones that are stored.
  typed.delete(id)
  typed.set(id, anglesDeg)
}

/** Makes them outlive a reload. */
export const storeAngles = () => stored.setState({ typed: [...typed].slice(-MAX_STORED) })

const isSameTurn = (a: Quat, b: Quat) =>
  [1, -1].some((sign) => a.every((part, index) => Math.abs(part - sign * (b[index] ?? 0)) < 1e-7))
