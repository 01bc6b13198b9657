import {
  BoxGeometry,
  BufferGeometry,
  Color,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Vector3,
} from 'three'
import { afterEach, expect, onTestFinished, test } from 'vitest'
import { DrawList } from '../src/render/batching/draw-list.ts'
import { fullRangeOf, Instance } from '../src/render/batching/instance.ts'
import { instanceTable } from '../src/render/batching/instance-table.ts'
import { Holdings } from '../src/render/batching/pool.ts'
import { prototypesOf } from '../src/render/models/prototypes.ts'

const geometry = new BoxGeometry().translate(3, 0, 0)
const prototype = { geometry, range: fullRangeOf(geometry), material: new MeshBasicMaterial(), color: new Color() }
const random = (reach: number) => (MathUtils.seededRandom() * 2 - 1) * reach
const pointWithin = (reach: number) => new Vector3(random(reach), random(reach), random(reach))
const sheared = () =>
  new Matrix4().makeBasis(pointWithin(4), pointWithin(4), pointWithin(4)).setPosition(pointWithin(100))

const entered = []
afterEach(() => {
  for (const instance of entered.splice(0)) instanceTable.leave(instance)
})

function listOf(matrices: Matrix4[]) {
  const instances = matrices.map((matrix) => new Instance(prototype, matrix))
  for (const instance of instances) instanceTable.enter(instance)
  entered.push(...instances)
  const list = new DrawList([{ range: prototype.range, slots: instances.map(({ slot }) => slot) }])
  const drawnFor = (camera) => {
    camera.updateMatrixWorld()
    list.cullTo(instanceTable.culling.visibilityFor('colour', camera))
    const slots = new Set(list.texture.image.data.subarray(1, 1 + list.instances[0]))
    return instances.filter(({ slot }) => slots.has(slot))
  }
  return { instances, list, drawnFor }
}

function hasCornerInView({ matrix }, camera) {
  const corners = geometry.getAttribute('position')
  return Array.from({ length: corners.count }).some((_, index) => {
    const point = new Vector3().fromBufferAttribute(corners, index).applyMatrix4(matrix).project(camera)
    return point.toArray().every((value) => Math.abs(value) <= 1)
  })
}

test('all that is in view is drawn and most else is not, as instances and the camera move', () => {
  MathUtils.seededRandom(1)
  const { instances, drawnFor } = listOf(Array.from({ length: 600 }, sheared))
  const camera = new PerspectiveCamera(50, 1, 0.1, 1_000)
  for (let round = 0; round < 40; round++) {
    if (round % 4 === 0) camera.lookAt(pointWithin(100))
    for (const instance of instances.filter(() => random(1) > 0.95)) {
      instance.matrix.copy(sheared())
      instanceTable.place(instance)
    }
    const drawn = drawnFor(camera)
    const missing = instances.filter((instance) => hasCornerInView(instance, camera) && !drawn.includes(instance))
    expect(missing).toEqual([])
    expect(drawn.length).toBeLessThan(250)
  }
})

test('a camera that moves a little each frame misses nothing, and mostly keeps its list', () => {
  MathUtils.seededRandom(2)
  const { instances, list, drawnFor } = listOf(Array.from({ length: 600 }, sheared))
  const camera = new PerspectiveCamera(50, 1, 0.1, 80)
  for (let frame = 0; frame < 200; frame++) {
    camera.rotateY(frame < 100 ? 0.02 : 0).translateX(frame < 50 ? 0 : 0.3)
    const drawn = drawnFor(camera)
    expect(instances.filter((instance) => !drawn.includes(instance) && hasCornerInView(instance, camera))).toEqual([])
  }
  expect(list.texture.version).toBeLessThan(50)
})

test('an orbit from far off misses nothing, and mostly keeps its list', () => {
  MathUtils.seededRandom(3)
  const { instances, list, drawnFor } = listOf(Array.from({ length: 600 }, sheared))
  const camera = new PerspectiveCamera(20, 1, 3, 2_000)
  for (let frame = 0; frame < 200; frame++) {
    camera.position.setFromSphericalCoords(300, 1, frame * 0.01)
    camera.lookAt(0, 0, 0)
    const drawn = drawnFor(camera)
    expect(instances.filter((instance) => !drawn.includes(instance) && hasCornerInView(instance, camera))).toEqual([])
  }
  expect(list.texture.version).toBeLessThan(50)
})

test('a drag sends a new list only as it first comes into view', () => {
  const { instances, list, drawnFor } = listOf([-50, 50].map((z) => new Matrix4().setPosition(0, 0, z)))
  const [wall, crate] = instances
  const camera = new PerspectiveCamera()
  drawnFor(camera)

  const sent = [40, -20, -30, 50, -20].map((z) => {
    const before = list.texture.version
    crate.matrix.setPosition(0, 0, z)
    instanceTable.place(crate)
    expect(drawnFor(camera)).toEqual(z === 40 ? [wall] : [wall, crate])
    return list.texture.version > before
  })
  expect(sent).toEqual([false, true, false, false, false])
})

test('small meshes share buffers, but not those that already share their vertices', () => {
  const sharing = () =>
    new BufferGeometry().setAttribute('position', geometry.getAttribute('position')).setIndex([0, 1, 2])
  const meshes = [new BoxGeometry(), new BoxGeometry(2), sharing(), sharing()].map((each) => new Mesh(each))
  const holdings = new Holdings()
  onTestFinished(() => holdings.release())

  const [small, other, ...rest] = [...prototypesOf(meshes, holdings).values()].map(({ range }) => range)

  expect(other).toEqual({ buffers: small.buffers, start: 36, count: 36 })
  for (const { buffers } of rest) expect(buffers.getAttribute('position')).toBe(geometry.getAttribute('position'))
})

test('the distances hold every instance, and none that has gone', () => {
  const { instances } = listOf([0, 40, 500, 9_000].map((x) => new Matrix4().setPosition(x - 3, 0, 0)))
  for (const gone of [instances[0], instances[3]]) instanceTable.leave(entered.splice(entered.indexOf(gone), 1)[0])
  const distances = instanceTable.distancesFrom(new Vector3(), 100)
  expect(distances.nearest).toBe(39.5)
  expect(distances.farthest).toBeCloseTo(501.5, 1)

  instances[2].matrix.setPosition(7, 0, 0)
  instanceTable.place(instances[2])
  expect(instanceTable.distancesFrom(new Vector3(), 100).nearest).toBe(9.5)
})
