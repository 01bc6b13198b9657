import type { Quat, Vec3 } from '@manyhands/gizmo-core'
import { quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import fc from 'fast-check'

export const SEEDED = { seed: 4747, numRuns: 100 }

const vec3 = (each: fc.Arbitrary<number>): fc.Arbitrary<Vec3> => fc.tuple(each, each, each)
const sign = fc.constantFrom(1, -1)
const size = fc.constantFrom(0.5, 1, 2, 3)

export const position = vec3(fc.integer({ min: -20, max: 20 }).map((quarters) => quarters / 4))
const rotation: fc.Arbitrary<Quat> = vec3(fc.integer({ min: -180, max: 180 })).map(quatOfEulerDeg)
/** Mirrored or not, but the same size all round, so that nothing under it is sheared. */
const evenScale = fc.tuple(size, vec3(sign)).map(([by, [x, y, z]]): Vec3 => [by * x, by * y, by * z])
const anyScale = vec3(fc.tuple(size, sign).map(([by, way]) => by * way))

/** Turned, scaled and mirrored props named e0, e1 and so on in a random tree, and a selection of them. */
export function scenes({ sheared = false, kinds = ['box', 'group'] as ('box' | 'group')[] } = {}) {
  const prop = fc.record({
    above: fc.option(fc.nat(), { freq: 2 }),
    selected: fc.boolean(),
    content: fc.record({ kind: fc.constantFrom(...kinds) }, { noNullPrototype: true }),
    position,
    rotation,
    scale: sheared ? anyScale : evenScale,
  })
  return fc.array(prop, { minLength: 3, maxLength: 9 }).map((drawn) => {
    const ids = drawn.map((_, index) => `e${index}`)
    const props = drawn.map(({ above, selected: _, ...rest }, index) => {
      const parent = above === null || index === 0 ? null : `e${above % index}`
      return [`e${index}`, { ...rest, parent }] as const
    })
    const selection = ids.filter((_, index) => drawn[index]?.selected || index === ids.length - 1)
    return { props: Object.fromEntries(props), ids, selection }
  })
}
