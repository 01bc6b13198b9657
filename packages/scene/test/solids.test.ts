import type { Mat4, Pose, Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, IDENTITY, multiplyMatrices, quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import {
  edgesOf,
  LIMITS,
  outlineProblem,
  SHAPE_KINDS,
  type Shape,
  type ShapeKind,
  turnOf,
  type Vec2,
} from '@manyhands/protocol'
import fc from 'fast-check'
import loadManifold from 'manifold-3d'
import { expect, test } from 'vitest'
import { cutterOn, formOf, keyOfRecipe, recipeOf, recipeProblem, sizeOf, stretching, wholeMesh } from '../src/index.ts'
import { SEEDED } from './support/arbitraries.ts'
import { areaOf, expectSound, volumeOf } from './support/meshes.ts'

const cutter = cutterOn(await loadManifold())

type Piece = Shape & Partial<Pose> & { kind?: ShapeKind }

function solidOf(
  { kind = 'box', position = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1], ...shape }: Piece,
  world: Mat4,
) {
  const cube = [world, composeMatrix({ position, rotation, scale }), stretching(sizeOf(shape))].reduce(multiplyMatrices)
  return { form: formOf(kind, shape), cube }
}

const recipe = (piece: Piece, holes: Piece[] = [], world = IDENTITY) =>
  recipeOf(
    solidOf(piece, world),
    holes.map((hole) => solidOf({ ...hole, hole: true }, world)),
  )
const whole = (piece: Piece) => wholeMesh(recipe(piece), sizeOf(piece))
const cut = (piece: Piece, holes: Piece[], world = IDENTITY) => cutter(recipe(piece, holes, world), sizeOf(piece))

const vec3 = (each: fc.Arbitrary<number>): fc.Arbitrary<Vec3> => fc.tuple(each, each, each)
const sizes = vec3(fc.integer({ min: 1, max: 80 }).map((tenths) => tenths / 10))
/** Far off, turned and perhaps mirrored, so that nothing that is flush is so to the last bit. */
const worlds = fc
  .record({
    position: vec3(fc.integer({ min: -9_999, max: 9_999 }).map((metres) => metres / 7)),
    rotation: vec3(fc.integer({ min: -180, max: 180 })).map(quatOfEulerDeg),
    scale: vec3(fc.constantFrom(1, -1)),
  })
  .map(composeMatrix)

const polygonShare = (sides: number) => (sides / 8) * Math.sin((2 * Math.PI) / sides)
const expectClose = (actual: number, expected: number, within = 1e-4) =>
  expect(Math.abs(actual - expected)).toBeLessThan(within * Math.max(1, expected))

test('each kind has the volume that arithmetic gives it, at any size', () => {
  fc.assert(
    fc.property(sizes, fc.integer({ min: 3, max: 48 }), (size, count) => {
      const shares: [Piece, number][] = [
        [{ kind: 'box' }, 1],
        [{ kind: 'prism' }, 1],
        [{ kind: 'ramp' }, 0.5],
        [{ kind: 'stairs', steps: count }, (count + 1) / (2 * count)],
        [{ kind: 'stairs', stepHeight: size[1] / count }, (count + 1) / (2 * count)],
        [{ kind: 'cylinder', sides: count }, polygonShare(count)],
        [{ kind: 'cone', sides: count }, polygonShare(count) / 3],
      ]
      for (const [piece, share] of shares) {
        const mesh = whole({ ...piece, size })
        expectClose(volumeOf(mesh), share * size[0] * size[1] * size[2])
        expectSound(mesh)
      }
    }),
    { ...SEEDED, numRuns: 30 },
  )
})

test.each(SHAPE_KINDS)('a %s with no measures fills the metre cube', (kind) => {
  const mesh = whole({ kind })
  expect([Math.min(...mesh.positions), Math.max(...mesh.positions)]).toEqual([-0.5, 0.5])
  expectSound(mesh, { isClosed: kind !== 'plane' })
})

test('a sphere comes near a true one, and is sound with any number of sides', () => {
  expectClose(volumeOf(whole({ kind: 'sphere', size: [2, 4, 6], sides: 64 })), 8 * Math.PI, 0.01)
  for (const sides of [3, 4, 7, 13]) expectSound(whole({ kind: 'sphere', size: [2, 4, 6], sides }))
})

test('an arch is a band over two legs, and as a hole is the whole doorway', () => {
  fc.assert(
    fc.property(sizes, fc.integer({ min: 1, max: 12 }), (size, quarter) => {
      const [sides, thickness] = [4 * quarter, 0.175]
      const filled = (width: number, rise: number) =>
        width > 0 && rise > 0
          ? polygonShare(sides) * width * rise + width * (size[1] - Math.min(size[0] / 2, size[1]))
          : 0
      const rise = Math.min(size[0] / 2, size[1])
      const [outer, inner] = [filled(size[0], rise), filled(size[0] - 2 * thickness, rise - thickness)]
      for (const hole of [false, true]) {
        const mesh = whole({ kind: 'arch', size, sides, thickness, hole })
        expectClose(volumeOf(mesh), (hole ? outer : outer - inner) * size[2])
        expectSound(mesh)
      }
    }),
    SEEDED,
  )
})

test('a prism of any outline that is let through is closed, and has its area', () => {
  const coordinate = fc.integer({ min: -4, max: 4 })
  const outlines = fc
    .array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 12 })
    .chain((corners) =>
      fc.constantFrom(
        corners,
        corners.toSorted((a, b) => Math.atan2(...a) - Math.atan2(...b)),
      ),
    )
    .filter((corners) => !outlineProblem(corners))
  fc.assert(
    fc.property(outlines, (outline) => {
      const area = Math.abs(edgesOf(outline).reduce((sum, [from, to]) => sum + turnOf([0, 0], from, to), 0)) / 2
      const mesh = whole({ kind: 'prism', outline })
      expectClose(volumeOf(mesh), area)
      expectSound(mesh)
      expectClose(volumeOf(cut({ kind: 'prism', outline }, [{ size: [9, 1, 9], position: [0, 0.75, 0] }])), 0.75 * area)
    }),
    { ...SEEDED, numRuns: 300 },
  )
})

test('boxes cut from a box leave the cells that none covers, with no skin where faces are flush', () => {
  const CELLS = 4
  const span = fc.uniqueArray(fc.integer({ min: -1, max: CELLS + 1 }), { minLength: 2, maxLength: 2 })
  const ranges = fc.tuple(span, span, span).map((all) => all.map((ends) => ends.toSorted((a, b) => a - b) as Vec2))
  const cells = Array.from({ length: CELLS ** 3 }, (_, at): Vec3 => [at % CELLS, (at >> 2) % CELLS, at >> 4])

  fc.assert(
    fc.property(sizes, fc.array(ranges, { minLength: 1, maxLength: 6 }), worlds, (cell, holes, world) => {
      const isSolid = (at: number[]) =>
        at.every((each) => each >= 0 && each < CELLS) &&
        !holes.some((hole) => hole.every(([from, to], axis) => from <= Number(at[axis]) && Number(at[axis]) < to))
      const cellVolume = cell[0] * cell[1] * cell[2]
      const left = cells.filter(isSolid)
      const bareFaces = left.flatMap((at) =>
        ([0, 1, 2] as const).flatMap((axis) =>
          [-1, 1].map((way) => (isSolid(at.with(axis, at[axis] + way)) ? 0 : cellVolume / cell[axis])),
        ),
      )
      const inMetres = (hole: Vec2[], of: (from: number, to: number) => number) =>
        hole.map(([from, to], axis) => of(from, to) * Number(cell[axis])) as Vec3

      const mesh = cut(
        { size: cell.map((metres) => CELLS * metres) as Vec3 },
        holes.map((hole) => ({
          size: inMetres(hole, (from, to) => to - from),
          position: inMetres(hole, (from, to) => (from + to - CELLS) / 2),
        })),
        world,
      )

      expectClose(volumeOf(mesh), left.length * cellVolume, 1e-3)
      // A skin has next to no volume, but all the area of a face.
      expectClose(
        areaOf(mesh),
        bareFaces.reduce((sum, area) => sum + area, 0),
        1e-3,
      )
      if (left.length === 0) expect(mesh.indices).toHaveLength(0)
      expectSound(mesh)
    }),
    { ...SEEDED, numRuns: 300 },
  )
})

test('any shape that lies inside a box takes its own volume from it, however it is turned', () => {
  const kinds = fc.constantFrom(...SHAPE_KINDS)
  fc.assert(
    fc.property(kinds, sizes, vec3(fc.integer({ min: -180, max: 180 })), worlds, (kind, size, anglesDeg, world) => {
      const hole: Piece = { kind, size, sides: 16, hole: true }
      const mesh = cut(
        { size: [14, 14, 14] },
        [{ ...hole, rotation: quatOfEulerDeg(anglesDeg), scale: [-1, 1, 1] }],
        world,
      )
      expectClose(14 ** 3 - volumeOf(mesh), volumeOf(whole(hole)), 1e-3)
      expectSound(mesh)
    }),
    { ...SEEDED, numRuns: 50 },
  )
})

test('a shape is cut away wholly by its twin', () => {
  const kinds = fc.constantFrom(...SHAPE_KINDS.filter((kind) => kind !== 'plane'))
  fc.assert(
    fc.property(kinds, sizes, worlds, (kind, size, world) => {
      expect(cut({ kind, size, sides: 16 }, [{ kind, size, sides: 16 }], world).indices).toHaveLength(0)
    }),
    { ...SEEDED, numRuns: 50 },
  )
})

test('a plane loses the area of a hole through it, and none to one that stands on it', () => {
  const mesh = cut({ kind: 'plane', size: [4, 1, 4] }, [{ size: [1, 0.1, 2] }, { position: [1.5, 0.5, 0] }])
  expectClose(areaOf(mesh), 14)
  expectSound(mesh, { isClosed: false })
})

test('a recipe has only the holes that reach its shape, and is the same wherever they all go together', () => {
  const [wall, door]: [Piece, Piece] = [{ size: [6, 3, 0.2] }, { size: [1, 2, 0.2], position: [1, -0.5, 0] }]
  const key = keyOfRecipe(recipe(wall, [door]))
  fc.assert(
    fc.property(worlds, (world) => {
      expect(keyOfRecipe(recipe(wall, [door, { position: [0, 0, 0.7] }], world))).toBe(key)
    }),
    SEEDED,
  )
  expect(keyOfRecipe(recipe(wall, [{ ...door, position: [1.001, -0.5, 0] }]))).not.toBe(key)
})

test('too many holes, or too fine ones, are a problem before any is cut', () => {
  const many = (count: number, hole: Piece) => recipeProblem(recipe({}, Array(count).fill(hole)))
  const inARow = Array.from({ length: LIMITS.holes }, (_, at): Piece => ({ position: [at - 49.5, 0, 0] }))
  expect(recipeProblem(recipe({ size: [100, 1, 1] }, inARow))).toBeUndefined()
  expect(many(25, {})).toBeUndefined()
  expect(many(26, {})).toMatch(/overlap one another/)
  expect(many(4, { kind: 'sphere' })).toMatch(/overlap one another/)
  expect(many(LIMITS.holes + 1, {})).toBe('more than 100 holes reach it')
  expect(many(2, { kind: 'sphere', sides: LIMITS.sides })).toMatch(/more than 10,000 faces/)
})
