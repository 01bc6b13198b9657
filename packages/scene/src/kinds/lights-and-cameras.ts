import { type CameraContent, CONTENT_DEFAULTS, LIMITS, type LightContent } from '@manyhands/protocol'
import { FRACTION, type Kind } from './kind.ts'

const DISTANCE = { quantity: 'length', unit: 'm', least: 0.001, most: LIMITS.magnitude } as const
const ANGLE = { quantity: 'angle', unit: '°', least: 1, step: 1 } as const

/** With the default for each setting that it leaves out. */
export const fullLight = (content: LightContent) => ({
  ...CONTENT_DEFAULTS.light,
  intensity: CONTENT_DEFAULTS.intensity[content.type],
  ...content,
})

export const light: Kind<LightContent> = {
  title: 'Light',
  icon: 'bulb',
  settings: {
    title: 'Light',
    of(content) {
      const { range, angleDeg, softness, ...common } = fullLight(content)
      const { type } = content
      return { ...common, ...(type !== 'directional' && { range }), ...(type === 'spot' && { angleDeg, softness }) }
    },
    fields: [
      { key: 'intensity', title: 'Intensity', quantity: 'plain', least: 0, most: LIMITS.magnitude, step: 1 },
      { key: 'range', title: 'Range', ...DISTANCE, unit: 'm, 0 is endless', least: 0, step: 0.5 },
      { key: 'angleDeg', title: 'Cone angle', ...ANGLE, most: 90 },
      { key: 'softness', title: 'Softness', ...FRACTION },
    ],
  },
}

export const camera: Kind<CameraContent> = {
  title: 'Camera',
  icon: 'camera',
  settings: {
    title: 'Camera',
    of: (content) => ({ ...CONTENT_DEFAULTS.camera, ...content }),
    fields: [
      { key: 'fovDeg', title: 'Field of view', ...ANGLE, most: 179 },
      { key: 'near', title: 'Near', ...DISTANCE, step: 0.05 },
      { key: 'far', title: 'Far', ...DISTANCE, step: 10 },
    ],
  },
}
