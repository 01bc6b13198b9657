import { Box3, MathUtils, Ray, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { Octree } from '../src/render/world/octree.ts'

const random = (reach: number) => (MathUtils.seededRandom() * 2 - 1) * reach
const pointWithin = (reach: number) => new Vector3(random(reach), random(reach), random(reach))
const anyBox = () => new Box3().setFromCenterAndSize(pointWithin(100), new Vector3().setScalar(10 ** random(2)))

test('it finds what a look at every box finds, as boxes come, move and go', () => {
  MathUtils.seededRandom(1)
  const tree = new Octree<number>()
  const boxes = new Map<number, Box3>()
  const set = (id: number, box: Box3) => {
    tree.set(id, box)
    boxes.set(id, box)
  }
  set(-1, new Box3(new Vector3().setScalar(-1e12), new Vector3().setScalar(1e12)))
  for (let twin = 2; twin < 100; twin++) set(-twin, new Box3(new Vector3(), new Vector3()))

  for (let round = 0; round < 50; round++) {
    for (let edit = 0; edit < 200; edit++) {
      const id = Math.round(Math.abs(random(3_000)))
      if (edit % 4 > 0) set(id, anyBox())
      else if (boxes.delete(id)) tree.delete(id)
    }
    const ray = new Ray(pointWithin(100), pointWithin(1).normalize())
    const isHit = (box: Box3) => ray.intersectsBox(box)
    expect(new Map(tree.search(isHit))).toEqual(new Map([...boxes].filter(([, box]) => isHit(box))))
  }
})

test('a search of a large scene tests few of its boxes', () => {
  const tree = new Octree<number>()
  for (let id = 0; id < 40_000; id++) {
    const centre = new Vector3((id % 200) * 2, 0.5, Math.floor(id / 200) * 2)
    tree.set(id, new Box3().setFromCenterAndSize(centre, new Vector3(1, 1, 1)))
  }
  const ray = new Ray(new Vector3(100, 50, 100), new Vector3(0, -1, 0))
  let tests = 0
  const found = [...tree.search((box) => ++tests > 0 && ray.intersectsBox(box))]
  expect(found.map(([id]) => id)).toEqual([50 * 200 + 50])
  expect(tests).toBeLessThan(400)
})
