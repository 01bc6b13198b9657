import fc from 'fast-check'
import type { Handle, Pixel, Pose, Space, Target, Vec3 } from '../../src/index.ts'
import { add, addScaled, times } from '../../src/math/vec3.ts'
import { quatOfEulerDeg } from '../../src/math.ts'
import { type LensOptions, lens } from './lens.ts'
import { crate, nested } from './things.ts'

/** Evenly spread, where `fc.double` would crowd round 0. */
export function between(low: number, high: number): fc.Arbitrary<number> {
  return fc.noBias(fc.integer({ min: 0, max: 100_000 })).map((n) => low + ((high - low) * n) / 100_000)
}

export const anyVec3 = (reach: number): fc.Arbitrary<Vec3> => {
  return fc.tuple(between(-reach, reach), between(-reach, reach), between(-reach, reach))
}
export const anyOffsetPx = (reach: number): fc.Arbitrary<Pixel> =>
  fc.tuple(between(-reach, reach), between(-reach, reach))
export const anyRotation = anyVec3(180).map(quatOfEulerDeg)
export const anySpace = fc.constantFrom<Space>('world', 'local', 'parent', 'view')

const anyFactor = fc.tuple(between(0.3, 3), fc.constantFrom(1, 1, -1)).map(([size, sign]) => size * sign)
const anyScale: fc.Arbitrary<Vec3> = fc.tuple(anyFactor, anyFactor, anyFactor)
export const anyPose: fc.Arbitrary<Pose> = fc.record(
  { position: anyVec3(10), rotation: anyRotation, scale: anyScale },
  { noNullPrototype: true },
)

/** Turned, unevenly scaled, mirrored and, from two levels down, sheared. */
export const anyParent = fc.array(anyPose, { maxLength: 3 }).map((groups) => nested(...groups))

/** Turned and perhaps mirrored, but scaled evenly: under it, every turn has an exact answer. */
export const anyEvenParent = anyPose.map(({ scale, ...rest }) => {
  return nested({ ...rest, scale: times(scale.map(Math.sign) as Vec3, scale[0]) })
})

export interface Scene {
  camera: LensOptions
  target: Target
  at: Vec3
}

/** A target under any parent, near the origin or far from it, somewhere in the view of any kind of camera. */
export function anyScene(parents = anyParent): fc.Arbitrary<Scene> {
  return fc
    .record({
      lookAt: fc.oneof(anyVec3(3), anyVec3(5000)),
      headingRad: between(0, 2 * Math.PI),
      pitchRad: between(-1.5, 1.5),
      distance: between(-0.3, 2.3).map((exponent) => 10 ** exponent),
      fovDeg: between(15, 95),
      isOrthographic: fc.boolean(),
      clip: fc.constantFrom<LensOptions['clip']>('webgl', 'webgpu', 'vulkan'),
      offCentrePx: anyOffsetPx(200),
      parent: parents,
      own: anyPose,
    })
    .map(({ lookAt, headingRad, pitchRad, distance, fovDeg, isOrthographic, clip, offCentrePx, parent, own }) => {
      const level = Math.cos(pitchRad)
      const eye = add(
        lookAt,
        times([level * Math.sin(headingRad), Math.sin(pitchRad), level * Math.cos(headingRad)], distance),
      )
      const camera = { eye, lookAt, fovDeg, clip, orthoHeight: isOrthographic ? distance / 2 : undefined }
      const { right, up, metresPerPx } = lens(camera)
      const at = addScaled(lookAt, addScaled(times(right, offCentrePx[0]), up, offCentrePx[1]), metresPerPx(lookAt))
      return { camera, at, target: crate({ at, parent, rotation: own.rotation, scale: own.scale }) }
    })
}

export const oneOf = (...handles: Handle[]) => fc.constantFrom(...handles)

/** The seed is fixed, so a failure shows on every run. */
export function forAll<T>(
  arbitraries: { [K in keyof T]: fc.Arbitrary<T[K]> },
  check: (values: T) => void,
  numRuns = 150,
) {
  fc.assert(
    fc.property(fc.record<T>(arbitraries) as fc.Arbitrary<T>, (values) => void check(values)),
    { seed: 4747, numRuns },
  )
}
