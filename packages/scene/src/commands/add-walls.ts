import { quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import { describeIssue, type EntityId, edgesOf, extentOf, fail, LIMITS, type Vec2 } from '@manyhands/protocol'
import { z } from 'zod'
import { insert } from '../entity.ts'
import type { Command } from '../plan.ts'
import { tidy } from '../space/resize.ts'
import { refusalToAdd } from './add.ts'
import { centredOutline } from './reshape.ts'

export interface WallOptions {
  /** X and Z of the points that the walls' middle lines run through, local to the parent. */
  points: readonly Vec2[]
  height: number
  thickness: number
  /** Whether the last point is joined to the first. */
  closed?: boolean
  /** The Y that they stand on. */
  base?: number
  name?: string
  parent?: EntityId | null
}

const metres = z.number().min(LIMITS.leastSize)
const optionsSchema = z.strictObject({
  points: z
    .array(z.tuple([z.number(), z.number()]))
    .min(2)
    .max(LIMITS.corners),
  height: metres,
  thickness: metres,
  closed: z.boolean().default(false),
  base: z.number().default(0),
  name: z.string().default('Walls'),
  parent: z.string().nullable().default(null),
})

interface Run {
  from: Vec2
  /** Of length 1. */
  along: Vec2
  length: number
}

/** Adds a group of walls whose corners meet. They are boxes, or prisms where a corner is not square. Gives the group. */
export const addWalls = (options: WallOptions): Command => ({
  label: 'Add walls',
  apply(draft) {
    const { data, error } = optionsSchema.safeParse(options)
    if (error) return fail('invalid', `Invalid walls: ${describeIssue(error)}.`)
    const { points, height, thickness, closed, base, name, parent } = data
    const refusal = refusalToAdd(draft, { parent })
    if (refusal) return refusal

    const { middle } = extentOf(points)
    const runs = edgesOf(points)
      .slice(0, closed ? undefined : -1)
      .map(([from, to]) => runOf(from, to))
    const group = insert(draft, { name, content: { kind: 'group' }, parent, position: [middle[0], base, middle[1]] })
    for (const [at, run] of runs.entries()) {
      const neighbour = (by: number) => (closed ? runs.at((at + by) % runs.length) : runs[at + by])
      const corners = cornersOf(neighbour(-1), run, neighbour(1), thickness / 2)
      if (!corners) return fail('invalid', 'A wall is too short, or a corner too sharp, for that thickness.')
      const { middle: centre, size, outline } = centredOutline(corners.outline, height)
      const [x, z] = ([0, 1] as const).map((axis) => tidy(run.from[axis] + centre[0] * run.along[axis] - middle[axis]))
      insert(draft, {
        name: `Wall ${at + 1}`,
        parent: group,
        content: { kind: corners.isSquare ? 'box' : 'prism' },
        shape: corners.isSquare ? { size } : { size, outline },
        position: [x as number, height / 2, z as number],
        rotation: quatOfEulerDeg([0, (Math.atan2(0 - run.along[1], run.along[0]) * 180) / Math.PI, 0]),
      })
    }
    return { ok: true, ids: [group] }
  },
})

function runOf(from: Vec2, to: Vec2): Run {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1])
  return { from, along: [(to[0] - from[0]) / length, (to[1] - from[1]) / length], length }
}

/** A wall from above, with X along it from its start. Undefined if its two ends would cross. */
function cornersOf(before: Run | undefined, run: Run, after: Run | undefined, half: number) {
  const [start, end] = [jointOf(before, run, half), jointOf(run, after, half)]
  const side = (sign: number): Vec2[] => [
    [start.overrun + sign * start.mitre, sign * half],
    [run.length + end.overrun - sign * end.mitre, sign * half],
  ]
  const [left, right] = [side(-1), side(1)]
  const fits = [left, right].every(([from, to]) => Number(to?.[0]) - Number(from?.[0]) >= LIMITS.leastSize)
  return fits ? { outline: [...left, ...right.reverse()], isSquare: start.mitre === 0 && end.mitre === 0 } : undefined
}

/** At a square corner one wall runs on to the far face of the next, so both stay boxes. Any other is mitred. */
function jointOf(into: Run | undefined, out: Run | undefined, half: number) {
  if (!into || !out) return { overrun: 0, mitre: 0 }
  const [[x, z], [nextX, nextZ]] = [into.along, out.along]
  const [cos, sin] = [x * nextX + z * nextZ, x * nextZ - z * nextX]
  // One that doubles back has no corner that would do.
  if (cos < 1e-6 - 1) return { overrun: 0, mitre: Infinity }
  return Math.abs(cos) < 1e-6 ? { overrun: half, mitre: 0 } : { overrun: 0, mitre: tidy((half * sin) / (1 + cos)) }
}
