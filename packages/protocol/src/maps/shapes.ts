import type { Vec3 } from '@manyhands/gizmo-core'
import { z } from 'zod'
import { LIMITS } from '../limits.ts'
import { outlineProblem, type Vec2 } from '../outline.ts'
import { boundedNumber } from '../values.ts'
import { eachKey, type MapDefinition } from './definition.ts'

/** A shape's measures. A field that its kind has no use for is kept, and means nothing. */
export interface Shape {
  /** In metres, about its middle. Unlike a scale, it does nothing to what is inside the entity. */
  size?: Vec3
  /** It is cut out of its parent, or out of the shapes in its parent group. */
  hole?: boolean
  /** Of stairs. */
  steps?: number
  /** In place of `steps`: stairs have as many as comes nearest to this height. */
  stepHeight?: number
  /** Of a round shape, all the way round. */
  sides?: number
  /** Of an arch's band, in metres. */
  thickness?: number
  /** A prism's corners from above, as X and Z. It is stretched to fill the size. */
  outline?: Vec2[]
}

const metres = z
  .number()
  .min(LIMITS.leastSize, `must be at least ${LIMITS.leastSize} m`)
  .max(LIMITS.size, `must be at most ${LIMITS.size.toLocaleString('en')} m`)

const count = (least: number, most: number) => {
  const rule = `must be a whole number from ${least} to ${most}`
  return z.int(rule).min(least, rule).max(most, rule)
}

const outline = z.array(z.tuple([boundedNumber, boundedNumber])).superRefine((corners, context) => {
  const message = outlineProblem(corners)
  if (message) context.addIssue({ code: 'custom', message })
})

const shapeSchema: z.ZodType<Shape, Shape> = z
  .strictObject({
    size: z.tuple([metres, metres, metres]).optional(),
    hole: z.boolean().optional(),
    steps: count(1, LIMITS.steps).optional(),
    stepHeight: metres.optional(),
    sides: count(3, LIMITS.sides).optional(),
    thickness: metres.optional(),
    outline: outline.optional(),
  })
  .refine(({ steps, stepHeight }) => !steps || !stepHeight, 'give steps or stepHeight, not both')
  .refine(
    ({ size, stepHeight }) => !stepHeight || Math.round((size?.[1] ?? 1) / stepHeight) <= LIMITS.steps,
    `stairs have at most ${LIMITS.steps} steps`,
  )

function show(field: string, value: unknown) {
  if (field === 'size') return `${(value as Vec3).map((each) => Number(each.toFixed(3))).join(' × ')} m`
  if (field === 'outline') return `${(value as Vec2[]).length} corners`
  return field === 'hole' ? (value ? 'yes' : 'no') : String(value)
}

/** Apart from the content, which is replaced whole: a script that recolours a wall must not reset its size. */
export const shapes: MapDefinition<Shape> = {
  owner: 'entity',
  noun: 'shape',
  value: shapeSchema,
  cleared: {},
  isLocked: true,
  fields: eachKey(),
  verb: (before, after) => (String(before?.size) === String(after?.size) ? 'edited' : 'resized'),
  show,
  plain: {
    shape: { shape: shapeSchema.optional() },
    read: (shape) => (Object.keys(shape).length > 0 ? { shape: structuredClone(shape) } : undefined),
    write: (entity) => entity.shape,
  },
}
