import { expect, test } from 'vitest'
import { screenToRay, type View, worldToScreen } from '../src/index.ts'
import { addScaled, length, times } from '../src/math/vec3.ts'
import { grab } from './support/hand.ts'
import { FRONT, lens } from './support/lens.ts'
import { expectNear } from './support/near.ts'
import { anyScene, forAll } from './support/random.ts'

test('pixels and rays agree with any camera, in any clip space', () => {
  forAll({ scene: anyScene() }, ({ scene: { camera, at } }) => {
    const { view, pixelOf, toEye, depthOf } = lens(camera)
    expectNear(worldToScreen(view, at), pixelOf(at), 1e-4)
    const { origin, direction } = screenToRay(view, ...pixelOf(at))
    expect(length(direction)).toBeCloseTo(1, 12)
    expectNear(direction, times(toEye(at), -1))
    expect(depthOf(origin)).toBeCloseTo(0.01, 6)
    expectNear(pixelOf(addScaled(origin, direction, depthOf(at))), pixelOf(at), 1e-4)
  })
})

test('a point behind the camera has no pixel', () => {
  expect(worldToScreen(FRONT.view, [0, 0, 9])).toBeNull()
})

test('a projection with no far plane still drags, and still stops short of the horizon', () => {
  const camera = lens({ eye: [0, 2, 6], far: Infinity })
  const hand = grab('move-z', { camera }).carry([0, 0, -40])
  expectNear(hand.moved(), [0, 0, -40])
  expectNear(hand.carry([0, 0, -1e9]).moved(), [0, 0, -40])
})

test('a perspective with reversed depth starts its rays at the near plane', () => {
  const projectionMatrix = Array.from(FRONT.view.projectionMatrix).with(10, 0).with(14, 0.5)
  const view: View = { ...FRONT.view, projectionMatrix, clip: 'webgpu' }
  expectNear(screenToRay(view, 600, 400).origin, [0, 0, 7.5])
  expectNear(
    grab('move-x', { camera: { ...FRONT, view } })
      .carry([2, 0, 0])
      .moved(),
    [2, 0, 0],
  )
})

test('a view that the host changes in place is read afresh', () => {
  const viewMatrix = Float64Array.from(FRONT.view.viewMatrix)
  const view = { ...FRONT.view, viewMatrix }
  expectNear(worldToScreen(view, [0, 0, 0]), [600, 400])
  viewMatrix[12] = -1
  expectNear(worldToScreen(view, [1, 0, 0]), [600, 400])
})
