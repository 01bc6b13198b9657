import { BoxGeometry, type BufferGeometry, ConeGeometry, FrontSide, Matrix4 } from 'three'
import { expect, test } from 'vitest'
import { solidTriangles } from '../src/render/geometry/solid-triangles.ts'

/** How many triangles lie flat at the height of the base, once the mesh has been raised by 2. */
const flatAtBase = (geometry: BufferGeometry) =>
  solidTriangles({ geometry, matrix: new Matrix4().makeTranslation(0, 2, 0), side: FrontSide }).filter((corners) =>
    corners.every(([, y]) => y === 1.5),
  ).length

test('a tile without an underside gets one, but a closed box and an open roof stay as they are', () => {
  const tile = new BoxGeometry()
  const BOTTOM_FACE = 3
  tile.setIndex([...(tile.index?.array ?? [])].toSpliced(6 * BOTTOM_FACE, 6))
  expect(flatAtBase(tile)).toBe(10)
  expect(flatAtBase(new BoxGeometry())).toBe(2)
  expect(flatAtBase(new ConeGeometry(1, 1, 4, 1, true))).toBe(0)
})
