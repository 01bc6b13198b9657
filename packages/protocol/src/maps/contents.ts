import { z } from 'zod'
import { LIMITS } from '../limits.ts'
import { colorSchema, type EntityId, idSchema, type NodePath, nodePathSchema } from '../values.ts'
import { eachKey, type MapDefinition } from './definition.ts'

export const SHAPE_KINDS = ['box', 'sphere', 'cylinder', 'cone', 'plane', 'ramp', 'stairs', 'arch', 'prism'] as const
export type ShapeKind = (typeof SHAPE_KINDS)[number]

export interface ShapeContent {
  kind: ShapeKind
  color?: string
  /** From 0, a mirror, to 1, chalk. */
  roughness?: number
}

export const LIGHT_TYPES = ['point', 'spot', 'directional'] as const

/** As in glTF, it shines down its own -Z. */
export interface LightContent {
  kind: 'light'
  type: (typeof LIGHT_TYPES)[number]
  color?: string
  /** In candela, or lux for a directional light. */
  intensity?: number
  /** In metres. 0 is without end. */
  range?: number
  /** A spot's, from its axis to its edge. */
  angleDeg?: number
  /** The share of a spot's angle over which it fades, from 0 to 1. */
  softness?: number
}

/** As in glTF, it looks down its own -Z. */
export interface CameraContent {
  kind: 'camera'
  /** From the bottom of the picture to the top. */
  fovDeg?: number
  near?: number
  far?: number
}

/** What a field that is left out means, to the editor and to an export alike. */
export const CONTENT_DEFAULTS = {
  shape: { color: '#b4b9c4', roughness: 0.8 },
  light: { color: '#ffffff', range: 0, angleDeg: 35, softness: 0.25 },
  intensity: { point: 20, spot: 60, directional: 2 },
  camera: { fovDeg: 50, near: 0.1, far: 1_000 },
} as const

export type Content =
  | { kind: 'group' }
  | ShapeContent
  | LightContent
  | CameraContent
  | { kind: 'model'; asset: string }
  | { kind: 'part'; model: EntityId; path: NodePath }

const fraction = z.number().min(0).max(1)
const amount = z.number().min(0).max(LIMITS.magnitude)
const distance = amount.positive()

export const contentSchema: z.ZodType<Content, Content> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('group') }),
  z.strictObject({ kind: z.enum(SHAPE_KINDS), color: colorSchema.optional(), roughness: fraction.optional() }),
  z.strictObject({
    kind: z.literal('light'),
    type: z.enum(LIGHT_TYPES),
    color: colorSchema.optional(),
    intensity: amount.optional(),
    range: amount.optional(),
    angleDeg: z.number().positive().max(90).optional(),
    softness: fraction.optional(),
  }),
  z
    .strictObject({
      kind: z.literal('camera'),
      fovDeg: z.number().positive().lt(180).optional(),
      near: distance.optional(),
      far: distance.optional(),
    })
    .refine(
      ({ near = CONTENT_DEFAULTS.camera.near, far = CONTENT_DEFAULTS.camera.far }) => near < far,
      'near must be less than far',
    ),
  z.strictObject({ kind: z.literal('model'), asset: idSchema }),
  z.strictObject({ kind: z.literal('part'), model: idSchema, path: nodePathSchema }),
])

/** What each entity is. */
export const contents: MapDefinition<Content> = {
  owner: 'entity',
  noun: 'content',
  value: contentSchema,
  isRequired: true,
  fields: eachKey(),
  verb: () => 'edited',
  remap(content, newId) {
    if (content.kind === 'model') return { ...content, asset: newId({ to: 'assets', id: content.asset }) }
    return content.kind === 'part' ? { ...content, model: newId({ to: 'entity', id: content.model }) } : content
  },
  plain: {
    shape: { content: contentSchema },
    read: (content) => ({
      content: content.kind === 'part' ? { ...content, path: content.path.map((step) => [...step]) } : { ...content },
    }),
    write: ({ content }) => content,
  },
}
