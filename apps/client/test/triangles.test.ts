import { DoubleSide, FrontSide, MathUtils, Ray, TorusGeometry, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { firstTriangle, treeOf } from '../src/render/geometry/triangles.ts'

const pointWithin = (reach: number) =>
  new Vector3().fromArray([0, 1, 2].map(() => (MathUtils.seededRandom() * 2 - 1) * reach))
const rounded = (...vectors) =>
  vectors.flatMap((vector) => vector.toArray().map((value) => Math.round(value * 1e5) + 0))

test('a small mesh is hit just where its tree would be', () => {
  MathUtils.seededRandom(1)
  const torus = new TorusGeometry(1, 0.4, 6, 8)
  let hits = 0
  for (const geometry of [torus, torus.toNonIndexed()]) {
    for (let round = 0; round < 400; round++) {
      const side = round % 2 ? FrontSide : DoubleSide
      const ray = new Ray(pointWithin(1.5), pointWithin(1).normalize())
      const [ours, theirs] = [firstTriangle(geometry, ray, side), treeOf(geometry).raycastFirst(ray, side)]
      expect(ours ? rounded(ours.point, ours.normal) : null).toEqual(
        theirs && rounded(theirs.point, theirs.face.normal),
      )
      if (ours) hits++
    }
  }
  expect(hits).toBeGreaterThan(100)
})
