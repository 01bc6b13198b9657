import { CONTENT_DEFAULTS, type ShapeContent, type ShapeKind } from '@manyhands/protocol'
import { FRACTION, type Kind, type Reach } from './kind.ts'
import { ball, climb, flat, steps, turned } from './triangles.ts'

type Shape = Kind<ShapeContent> & Required<Pick<Kind, 'solid'>>

const { abs, hypot, max } = Math
const cube: Reach = (x, y, z) => (abs(x) + abs(y) + abs(z)) / 2

const settings: Shape['settings'] = {
  title: 'Appearance',
  of: (content) => ({ ...CONTENT_DEFAULTS.shape, ...content }),
  fields: [{ key: 'roughness', title: 'Roughness', ...FRACTION }],
}

const shape = (title: string, icon: Shape['icon'], solid: Shape['solid']): Shape => ({ title, icon, settings, solid })

/** Ramps and stairs climb towards -Z. */
// biome-ignore format: an outline on one line
export const SHAPES: Record<ShapeKind, Shape> = {
  box: shape('Box', 'box', { triangles: () => climb([0, 1], [1, 1]), reach: cube }),
  sphere: shape('Sphere', 'sphere', { triangles: ball, reach: (x, y, z) => hypot(x, y, z) / 2 }),
  cylinder: shape('Cylinder', 'cylinder', {
    triangles: () => turned([0, 0.5], [0.5, 0.5], [0.5, -0.5], [0, -0.5]),
    reach: (x, y, z) => (hypot(x, z) + abs(y)) / 2,
  }),
  cone: shape('Cone', 'cone', {
    triangles: () => turned([0, 0.5], [0.5, -0.5], [0, -0.5]),
    reach: (x, y, z) => max(y, hypot(x, z) - y) / 2,
  }),
  plane: shape('Plane', 'plane', {
    triangles: () => flat([0, 1, 0], [[-0.5, 0, -0.5], [-0.5, 0, 0.5], [0.5, 0, 0.5], [0.5, 0, -0.5]]),
    reach: (x, _, z) => cube(x, 0, z),
    isFlat: true,
  }),
  ramp: shape('Ramp', 'ramp', {
    triangles: () => climb([1, 1]),
    reach: (x, y, z) => (abs(x) + max(abs(z) - y, y - z)) / 2,
  }),
  stairs: shape('Stairs', 'stairs', { triangles: steps, reach: cube }),
}
