import type { Vec3 } from '@manyhands/gizmo-core'
import {
  CONTENT_DEFAULTS,
  extentOf,
  LIMITS,
  type Shape,
  type ShapeContent,
  type ShapeKind,
  type Vec2,
} from '@manyhands/protocol'
import { arch, BOX, cone, cylinder, PLANE, prism, RAMP, sphere, stairs } from '../solids/forms.ts'
import { type Field, FRACTION, type Kind } from './kind.ts'

type Solid = NonNullable<Kind['solid']>

const UNIT: Vec3 = [1, 1, 1]
const DEFAULTS = { steps: 5, sides: 40, thickness: 0.2 }
// biome-ignore format: an outline on one line
const SQUARE: Vec2[] = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]

/** Without a size, a shape is a metre each way, or as wide and deep as its outline. */
export function sizeOf({ size, outline }: Shape = {}): Vec3 {
  if (size || !outline) return size ?? UNIT
  const [width, depth] = extentOf(outline).size
  return [width, 1, depth]
}

export const outlineOf = ({ outline = SQUARE }: Shape) => outline

const stepsOf = (shape: Shape) =>
  shape.stepHeight ? Math.max(1, Math.round(sizeOf(shape)[1] / shape.stepHeight)) : (shape.steps ?? DEFAULTS.steps)
const sidesOf = ({ sides = DEFAULTS.sides }: Shape) => sides
const thicknessOf = ({ thickness = DEFAULTS.thickness }: Shape) => thickness

const COUNT = { quantity: 'plain', step: 1, isWhole: true } as const
const LENGTH = { quantity: 'length', unit: 'm', least: LIMITS.leastSize, most: LIMITS.size } as const
const measure = (field: Field, of: (shape: Shape) => number) => ({ ...field, of })

const SIDES = measure({ key: 'sides', title: 'Sides', ...COUNT, least: 3, most: LIMITS.sides }, sidesOf)
const STEPS = measure({ key: 'steps', title: 'Steps', ...COUNT, least: 1, most: LIMITS.steps }, stepsOf)
const THICKNESS = measure({ key: 'thickness', title: 'Thickness', ...LENGTH, step: 0.05 }, thicknessOf)
const STEP_HEIGHT = measure(
  { key: 'stepHeight', title: 'Step height', ...LENGTH, step: 0.01 },
  (shape) => shape.stepHeight ?? sizeOf(shape)[1] / stepsOf(shape),
)

const settings: Kind<ShapeContent>['settings'] = {
  title: 'Appearance',
  of: (content) => ({ ...CONTENT_DEFAULTS.shape, ...content }),
  fields: [{ key: 'roughness', title: 'Roughness', ...FRACTION }],
}

const declare = (title: string, icon: Kind['icon'], form: Solid['form'], ...measures: Solid['measures']) => ({
  title,
  icon,
  settings,
  solid: { form, measures },
})

export const SHAPES: Record<ShapeKind, Kind<ShapeContent> & { solid: Solid }> = {
  box: declare('Box', 'box', () => BOX),
  sphere: declare('Sphere', 'sphere', (shape) => sphere(sidesOf(shape)), SIDES),
  cylinder: declare('Cylinder', 'cylinder', (shape) => cylinder(sidesOf(shape)), SIDES),
  cone: declare('Cone', 'cone', (shape) => cone(sidesOf(shape)), SIDES),
  plane: declare('Plane', 'plane', () => PLANE),
  ramp: declare('Ramp', 'ramp', () => RAMP),
  stairs: declare('Stairs', 'stairs', (shape) => stairs(stepsOf(shape)), STEPS, STEP_HEIGHT),
  // As a hole it is a doorway, and not a band.
  arch: declare(
    'Arch',
    'arch',
    (shape) => arch(sizeOf(shape), shape.hole ? LIMITS.size : thicknessOf(shape), sidesOf(shape)),
    THICKNESS,
    SIDES,
  ),
  prism: declare('Prism', 'prism', (shape) => prism(outlineOf(shape))),
}
