import type { Quantity } from '@manyhands/gizmo-core/numbers'
import { CONTENT_DEFAULTS, type Content, LIMITS, SHAPE_KINDS } from '@manyhands/protocol'
import { settingsOf as lightSettingsOf } from '../../render/world/scene-lights.ts'

/** A number in an entity's content. */
export interface Setting {
  key: string
  title: string
  quantity: Quantity
  unit?: string
  least: number
  most: number
  step: number
}

const FRACTION = { quantity: 'factor', least: 0, most: 1, step: 0.05 } as const
const DISTANCE = { quantity: 'length', unit: 'm', least: 0.001, most: LIMITS.magnitude } as const
const ANGLE = { quantity: 'angle', unit: '°', least: 1, step: 1 } as const

/** Each is shown when every selected entity has it. */
export const SETTINGS: Setting[] = [
  { key: 'roughness', title: 'Roughness', ...FRACTION },
  { key: 'intensity', title: 'Intensity', quantity: 'plain', least: 0, most: LIMITS.magnitude, step: 1 },
  { key: 'range', title: 'Range', ...DISTANCE, unit: 'm, 0 is endless', least: 0, step: 0.5 },
  { key: 'angleDeg', title: 'Cone angle', ...ANGLE, most: 90 },
  { key: 'softness', title: 'Softness', ...FRACTION },
  { key: 'fovDeg', title: 'Field of view', ...ANGLE, most: 179 },
  { key: 'near', title: 'Near', ...DISTANCE, step: 0.05 },
  { key: 'far', title: 'Far', ...DISTANCE, step: 10 },
]

const isShape = ({ kind }: Content) => SHAPE_KINDS.some((shape) => shape === kind)

/** The settings that bear on a content, with the default for each that it leaves out. */
export function settingsOf(content: Content): Record<string, unknown> {
  if (content.kind === 'camera') return { ...CONTENT_DEFAULTS.camera, ...content }
  if (content.kind !== 'light') return isShape(content) ? { ...CONTENT_DEFAULTS.shape, ...content } : {}
  const { type } = content
  const { range, angleDeg, softness, ...common } = lightSettingsOf(content)
  return { ...common, ...(type !== 'directional' && { range }), ...(type === 'spot' && { angleDeg, softness }) }
}
