import type { Pose, Quat, Vec3 } from '@manyhands/gizmo-core'
import { eulerDegOfQuat } from '@manyhands/gizmo-core/math'
import { z } from 'zod'
import { type EntityId, idSchema, poseShape } from '../values.ts'
import { eachKey, type MapDefinition } from './definition.ts'

/** Parent and pose are one value, so that a reparent racing a move ends as something that one person meant. */
export interface Placement extends Pose {
  parent: EntityId | null
}

const shape = { parent: idSchema.nullable(), ...poseShape }

const differ = (a: readonly number[], b: readonly number[]) => a.some((value, at) => value !== b[at])
const numbers = (values: readonly number[], unit = '') =>
  values.map((value) => `${Number(value.toFixed(3))}${unit}`).join(', ')

/** Where each entity is. The parent is not declared as a reference, since the tree has an index of its own. */
export const placements: MapDefinition<Placement> = {
  owner: 'entity',
  noun: 'placement',
  value: z.strictObject(shape),
  isRequired: true,
  isLocked: true,
  fields: { ...eachKey(), areComparable: (a, b) => a.parent === b.parent },
  verb(before, after) {
    if (!before || !after) return after ? 'added' : 'purged'
    if (before.parent !== after.parent) return 'reparented'
    // Turning or scaling about a pivot moves an entity too, so the position is asked last.
    if (differ(before.scale, after.scale)) return 'scaled'
    return differ(before.rotation, after.rotation) ? 'rotated' : 'moved'
  },
  show(field, value, nameOf) {
    if (field === 'parent') return value === null ? 'none' : nameOf(value as EntityId)
    return field === 'rotation' ? numbers(eulerDegOfQuat(value as Quat), '°') : numbers(value as Vec3)
  },
  plain: {
    shape,
    read: ({ parent, position, rotation, scale }) => ({
      parent,
      position: [...position],
      rotation: [...rotation],
      scale: [...scale],
    }),
    write: ({ parent, position, rotation, scale }) =>
      parent === undefined ? undefined : { parent, position, rotation, scale },
  },
}
