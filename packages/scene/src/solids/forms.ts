import type { Vec3 } from '@manyhands/gizmo-core'
import { unitOutline, type Vec2 } from '@manyhands/protocol'
import type { Face, Form } from './polyhedron.ts'
import { extrude, isSmooth, type Knot, lathe, range, rounded } from './sweeps.ts'
import { counterClockwise, triangulate } from './triangulate.ts'

const { abs, hypot, max } = Math
const cube = (x: number, y: number, z: number) => (abs(x) + abs(y) + abs(z)) / 2

/** There are few values to make a form of, so each is kept, and with it its polyhedron. */
function byCount(make: (count: number) => Form) {
  const forms: Form[] = []
  return (count: number) => (forms[count] ??= make(count))
}

/** A solid whose side view rises from (0, 0) through these corners to (1, 1), towards -Z. */
function climb(...corners: Vec2[]): Face[] {
  const outline: Vec2[] = [[1, 0], ...corners.toReversed(), [0, 0]]
  const knots = outline.map(([run, rise]): Knot => ({ at: [run - 0.5, rise - 0.5] }))
  return extrude(knots, (run, rise, out) => [out, rise, 0 - run])
}

export const BOX: Form = { key: 'box', faces: () => climb([0, 1], [1, 1]), reach: cube }

export const RAMP: Form = { key: 'ramp', faces: () => climb([1, 1]) }

// biome-ignore format: an outline on one line
export const PLANE: Form = {
  key: 'plane',
  faces: () => [{ corners: [[-0.5, 0, -0.5], [-0.5, 0, 0.5], [0.5, 0, 0.5], [0.5, 0, -0.5]] }],
  isFlat: true,
}

export const stairs = byCount((steps) => {
  const stepCorners = (step: number) => [step, step + 1].map((run): Vec2 => [run / steps, (step + 1) / steps])
  return { key: `stairs ${steps}`, faces: () => climb(...range(steps).flatMap(stepCorners)), reach: cube }
})

/** A lathed solid with a sharp edge at each corner of its outline. */
const turned = (sides: number, ...outline: Vec2[]) =>
  outline.slice(1).flatMap((to, edge) => {
    const from = outline[edge] as Vec2
    const normal: Vec2 = [from[1] - to[1], to[0] - from[0]]
    return lathe(
      [from, to].map((at) => ({ at, normal })),
      sides,
    )
  })

/** One with its corners at the compass points reaches as far as a true circle does, or nearly. */
const round = (name: string, faces: (sides: number) => Face[], reach: Form['reach']) =>
  byCount((sides) => ({
    key: `${name} ${sides}`,
    faces: () => faces(sides),
    reach: sides >= 32 && sides % 4 === 0 ? reach : undefined,
  }))

export const cylinder = round(
  'cylinder',
  (sides) => turned(sides, [0, 0.5], [0.5, 0.5], [0.5, -0.5], [0, -0.5]),
  (x, y, z) => (hypot(x, z) + abs(y)) / 2,
)

export const cone = round(
  'cone',
  (sides) => turned(sides, [0, 0.5], [0.5, -0.5], [0, -0.5]),
  (x, y, z) => max(y, hypot(x, z) - y) / 2,
)

/** Half a circle's points, from the top down. */
const halfCircle = (edges: number) =>
  range(edges + 1).map(
    (at): Vec2 => [rounded(Math.sin((Math.PI * at) / edges)), rounded(Math.cos((Math.PI * at) / edges))],
  )

export const sphere = round(
  'sphere',
  (sides) =>
    lathe(
      halfCircle(Math.ceil(sides / 2)).map((normal) => ({ at: [normal[0] / 2, normal[1] / 2], normal })),
      sides,
    ),
  (x, y, z) => hypot(x, y, z) / 2,
)

export function prism(corners: readonly Vec2[]): Form {
  return {
    key: `prism ${corners}`,
    faces() {
      const outline = counterClockwise(unitOutline(corners).map(([x, z]) => [x, -z]))
      const knots = outline.map((at) => ({ at }))
      return extrude(knots, (x, north, out) => [x, out, 0 - north], triangulate(outline))
    },
  }
}

/**
 * A half circle on two legs, or a flatter curve where there is not the height for one. It is walked through along Z.
 * A band that leaves no opening makes it solid.
 */
export function arch([width, height]: Vec3, thickness: number, sides: number): Form {
  const rise = rounded(Math.min(width / 2 / height, 1))
  const inner: Vec2 = [rounded(0.5 - thickness / width), rounded(rise - thickness / height)]
  const isOpen = Math.min(...inner) > 1e-4
  // An even number puts a corner at the top, which so has the full height.
  const edges = 2 * Math.ceil(sides / 4)

  /** From the right foot to the left. */
  function curve([across, up]: Vec2, outwards: number): Knot[] {
    const knots = halfCircle(edges).map(
      ([y, x]): Knot => ({
        at: [x * across, 0.5 - rise + y * up],
        normal: isSmooth(sides) ? [(outwards * x) / across, (outwards * y) / up] : undefined,
      }),
    )
    return rise > 1 - 1e-6 ? knots : [{ at: [across, -0.5] }, ...knots, { at: [-across, -0.5] }]
  }

  return {
    key: `arch ${rise} ${isOpen && inner} ${sides}`,
    faces() {
      const outline = [...curve([0.5, rise], 1), ...(isOpen ? curve(inner, -1).reverse() : [])]
      const faces = extrude(outline, (x, y, z) => [x, y, z], triangulate(outline.map(({ at }) => at)))
      // Without legs, each end of a foot is on a curve, though the foot is flat.
      const isFoot = ({ corners }: Face) => corners.every(([, y]) => y < 1e-6 - 0.5)
      return faces.map((face) => (isFoot(face) ? { corners: face.corners } : face))
    },
  }
}
