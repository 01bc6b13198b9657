import { BoxGeometry, MathUtils, Matrix4, MeshBasicMaterial, PerspectiveCamera, Vector3 } from 'three'
import { afterEach, expect, test } from 'vitest'
import { DrawList } from '../src/crowd/draw-list.ts'
import { Instance, wholeOf } from '../src/crowd/instance.ts'
import { instanceTable } from '../src/crowd/instance-table.ts'

const geometry = new BoxGeometry().translate(3, 0, 0)
const prototype = { geometry, stretch: wholeOf(geometry), material: new MeshBasicMaterial() }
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
  const list = new DrawList([{ stretch: prototype.stretch, slots: instances.map(({ slot }) => slot) }])
  const drawnFor = (camera) => {
    camera.updateMatrixWorld()
    list.cullFor(camera)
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
      instanceTable.moved(instance)
    }
    const drawn = drawnFor(camera)
    const missing = instances.filter((instance) => hasCornerInView(instance, camera) && !drawn.includes(instance))
    expect(missing).toEqual([])
    expect(drawn.length).toBeLessThan(250)
  }
})

test('after its first frame, a drag sends no new list, though it comes into view and leaves again', () => {
  const { instances, list, drawnFor } = listOf([new Matrix4().setPosition(0, 0, 50)])
  const [crate] = instances
  const camera = new PerspectiveCamera()
  expect(drawnFor(camera)).toEqual([])

  const versions = [40, -20, 50].map((z) => {
    crate.matrix.setPosition(0, 0, z)
    instanceTable.moved(crate)
    expect(drawnFor(camera)).toEqual([crate])
    return list.texture.version
  })
  expect(new Set(versions).size).toBe(1)
  camera.position.x = 1
  expect(drawnFor(camera)).toEqual([])
})
