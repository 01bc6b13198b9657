import type { Vec3 } from '@manyhands/gizmo-core'
import { describeIssue, fail, LIMITS, vec3Schema } from '@manyhands/protocol'
import { z } from 'zod'
import type { Command } from '../plan.ts'
import { subtrees } from '../walk.ts'
import { copyInPlace } from './duplicate.ts'
import { onTopMost, type Selection } from './selection.ts'
import { transform } from './transform.ts'

export interface ArrayOptions {
  /** How many there are to be along X, Y and Z, the original included. */
  counts: Vec3
  /** Metres from one to the next, along each of the world's axes. */
  step: Vec3
}

const COUNT_RULE = 'must be a whole number, 1 or more'
const count = z.int(COUNT_RULE).min(1, COUNT_RULE)
const optionsSchema = z.strictObject({ counts: z.tuple([count, count, count]), step: vec3Schema })

/** Repeats entities in a row, a grid or a block. Gives the copies, along X first, then Z, then Y. */
export const array = (selection: Selection, options: ArrayOptions): Command =>
  onTopMost('Array', selection, (draft, ids) => {
    const { data, error } = optionsSchema.safeParse(options)
    if (error) return fail('invalid', `Invalid array: ${describeIssue(error)}.`)
    const { counts, step } = data
    const stacked = counts.findIndex((along, axis) => along > 1 && step[axis] === 0)
    if (stacked >= 0) return fail('invalid', `The step along ${'XYZ'[stacked]} is 0, so copies would be in one place.`)

    const [across, up, along] = counts
    const times = across * up * along - 1
    const made = times * subtrees(draft, ids).length
    if (made > LIMITS.arrayEntities) {
      const [most, asked] = [LIMITS.arrayEntities, made].map((number) => number.toLocaleString('en'))
      return fail('limit', `An array makes at most ${most} entities, and this one would make ${asked}.`)
    }

    const rounds = copyInPlace(draft, ids, times)
    for (const [round, copies] of rounds.entries()) {
      const at = round + 1
      const row = Math.floor(at / across)
      const translation: Vec3 = [(at % across) * step[0], Math.floor(row / along) * step[1], (row % along) * step[2]]
      const moved = transform(copies, { translation }).apply(draft)
      if (!moved.ok) return moved
    }
    return { ok: true, ids: rounds.flat() }
  })
