import type { Bounds } from '@manyhands/gizmo-core'
import { Box3, Matrix4, Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { type Fit, type Flat, fitOf, guessModule, isSameSort } from '../src/features/laying-out/fit.ts'
import { claimOf, poseAt, spotsOf } from '../src/features/laying-out/grid.ts'

const box = (x: Flat, y: Flat, z: Flat): Bounds => ({ min: [x[0], y[0], z[0]], max: [x[1], y[1], z[1]] })
const scaled = ({ min, max }: Bounds, by: number) =>
  ({ min: min.map((each) => each * by), max: max.map((each) => each * by) }) as Bounds

const KIT = {
  floor: box([-2, 2], [-0.1, 0.05], [-2, 2]),
  spikedFloor: box([-2, 2], [-0.1, 2], [-2, 2]),
  smallFloor: box([-1, 1], [-0.1, 0.05], [-1, 1]),
  floorByItsCorner: box([0, 4], [0, 0.1], [-4, 0]),
  grate: box([-2, 2], [-1, 0.05], [-1, 1]),
  stairs: box([-2.5, 2.5], [0, 5.1], [0, 4]),
  block: box([-2, 2], [-2, 2], [-2, 2]),
  wall: box([-2, 2], [0, 4], [-0.5, 0.5]),
  wallWithShelves: box([-2, 2], [0, 4], [-0.5, 0.87]),
  wallAlongZ: box([-0.1, 0.1], [0, 4], [0, 4]),
  halfWall: box([0, 2], [0, 4], [-0.5, 0.5]),
  banner: box([-0.75, 0.75], [0.5, 3.7], [0.4, 0.7]),
  corner: box([-2, 0.5], [0, 4], [-0.5, 2]),
  junction: box([-2, 2], [0, 4], [-0.5, 2]),
  pillar: box([-0.75, 0.75], [0, 4], [-0.75, 0.75]),
  barrel: box([-0.9, 0.9], [0, 2], [-0.9, 0.9]),
  table: box([-1, 1], [0, 1], [-2, 2]),
  plate: box([-0.49, 0.49], [0, 0.13], [-0.49, 0.49]),
}
type Name = keyof typeof KIT

const fit = (name: Name) => fitOf(KIT[name], 4)

function lay(piece: Fit, from: Flat, to = from, { turns = 0, halves = false, height = 0 } = {}) {
  const spots = spotsOf(piece, { from, to, turns, halves })
  expect(spots.list()).toHaveLength(spots.count)
  return spots.list().map((spot) => {
    const { position, rotation } = poseAt(piece, spot, height)
    const matrix = new Matrix4().makeRotationFromQuaternion(new Quaternion(...rotation)).setPosition(...position)
    const { min, max } = new Box3(new Vector3(...piece.bounds.min), new Vector3(...piece.bounds.max)).applyMatrix4(
      matrix,
    )
    const covers = [min.x, max.x, min.z, max.z].map((metres) => Math.round(metres * 100) / 100 + 0)
    return { ...spot, position, covers, claim: claimOf(piece, matrix) }
  })
}

test.each([0.25, 0.75, 1, 1.25])('a kit’s module and its pieces’ seats are guessed, at %d times the size', (by) => {
  const module = guessModule(Object.values(KIT).map((bounds) => scaled(bounds, by)))
  expect(module).toBe(4 * by)
  const having = (seat: string) =>
    Object.keys(KIT).filter((name) => fitOf(scaled(KIT[name as Name], by), 4 * by).seat === seat)
  expect(having('cell')).toEqual(['floor', 'spikedFloor', 'smallFloor', 'floorByItsCorner', 'grate', 'stairs', 'block'])
  expect(having('edge')).toEqual(['wall', 'wallWithShelves', 'wallAlongZ', 'halfWall', 'banner'])
  expect(having('corner')).toEqual(['corner', 'junction', 'pillar'])
})

test('furniture alone has no module', () => {
  expect(guessModule([KIT.barrel, KIT.plate, KIT.corner])).toBeUndefined()
})

test.each<Name>(['floor', 'floorByItsCorner', 'block'])(
  '%s fills the cell pointed at, however it is turned',
  (name) => {
    for (const turns of [0, 1, 2, 3]) {
      expect(lay(fit(name), [-0.1, 7.9], undefined, { turns })).toMatchObject([{ covers: [-4, 0, 4, 8] }])
    }
  },
)

test('a drag fills a rectangle with tiles of the piece’s own size, either way round', () => {
  expect(lay(fit('floor'), [1, 1], [23, 23])).toHaveLength(36)
  expect(lay(fit('floor'), [23, 23], [1, 1])).toHaveLength(36)
  expect(lay(fit('smallFloor'), [0.5, 0.5], [3.5, 3.5])).toHaveLength(4)
  expect(lay(fit('grate'), [1, 1], [3, 1], { turns: 1 }).map(({ covers }) => covers)).toEqual([
    [0, 2, 0, 4],
    [2, 4, 0, 4],
  ])
  expect(lay(fit('block'), [1, 1], undefined, { height: 4 })[0]?.position).toEqual([2, 6, 2])
})

test('a wall takes the nearest edge and faces the pointer, and turning takes it round the cell', () => {
  const turned = [0, 1, 2, 3].flatMap((turns) => lay(fit('wall'), [1.5, 0.3], undefined, { turns }))
  expect(turned).toMatchObject([
    { at: [2, 0], turns: 0 },
    { at: [0, 2], turns: 1 },
    { at: [2, 4], turns: 2 },
    { at: [4, 2], turns: 3 },
  ])
  expect(lay(fit('wallAlongZ'), [1.5, 0.3])).toMatchObject([{ covers: [0, 4, -0.1, 0.1] }])
  expect(lay(fit('halfWall'), [0.2, 3])).toMatchObject([{ covers: [-0.5, 0.5, 2, 4] }])
  expect(lay(fit('wall'), [3.9, 0.05], undefined, { halves: true })).toMatchObject([{ at: [4, 0] }])
})

test('a row of walls is the same from corner to corner as from middle to middle, and a rectangle is walled in', () => {
  const row = [2, 6, 10, 14, 18, 22].map((x) => ({ at: [x, 0] }))
  expect(lay(fit('wall'), [-0.5, 0.4], [24.5, -0.9])).toMatchObject(row)
  expect(lay(fit('wall'), [2.3, 0.4], [21.6, 0.9])).toMatchObject(row)

  const room = lay(fit('wall'), [24.3, -0.4], [0.5, 23.5])
  expect(new Set(room.map(({ at }) => `${at}`)).size).toBe(24)
  const facing = (turns: number) =>
    room.filter((wall) => wall.turns === turns).map(({ at }) => at[turns % 2 ? 0 : 1] + 0)
  expect([0, 1, 2, 3].map(facing)).toEqual([0, 0, 24, 24].map((line) => Array(6).fill(line)))
})

test('a corner goes on the nearest crossing by its origin, though it is not a module wide', () => {
  expect(lay(fit('corner'), [5.9, -1.9], undefined, { turns: 3 })).toMatchObject([{ position: [4, 0, 0] }])
  expect(lay(fit('pillar'), [0, 0], [8.5, 1])).toHaveLength(3)
})

test('a piece takes the place only of its own sort, where they overlap on one storey', () => {
  const displaces = (name: Name, at: Flat, other: Name, its: Flat, height = 0) =>
    isSameSort(fit(name), fit(other)) &&
    lay(fit(name), at, at, { height }).some(({ claim }) =>
      lay(fit(other), its).some((each) => each.claim.intersectsBox(claim)),
    )

  expect(displaces('wallWithShelves', [2, 0.1], 'wall', [2, -0.1])).toBe(true)
  expect(displaces('wall', [2, 0.1], 'halfWall', [3, 0.1])).toBe(true)
  expect(displaces('spikedFloor', [1, 1], 'smallFloor', [3, 3])).toBe(true)
  expect(displaces('banner', [2, 0.1], 'banner', [2, 0.1])).toBe(true)

  expect(displaces('wall', [2, 0.1], 'wall', [6, 0.1])).toBe(false)
  expect(displaces('wall', [2, 0.1], 'wall', [0.1, 2])).toBe(false)
  expect(displaces('wall', [2, 0.1], 'wall', [2, 0.1], 4)).toBe(false)
  expect(displaces('floor', [2, 2], 'floor', [6, 2])).toBe(false)
  expect(displaces('wall', [2, 0.1], 'floor', [2, 2])).toBe(false)
  expect(displaces('stairs', [2, 2], 'floor', [2, 2])).toBe(false)
  expect(displaces('banner', [2, 0.1], 'wall', [2, 0.1])).toBe(false)
  expect(displaces('banner', [2, 0.1], 'banner', [2, -0.1])).toBe(false)
})

test('a drag to the horizon is counted without being listed', () => {
  expect(spotsOf(fit('floor'), { from: [1, 1], to: [399_999, 399_999], turns: 0, halves: false }).count).toBe(1e10)
})
