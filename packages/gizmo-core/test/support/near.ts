import { expect } from 'vitest'

/** Number by number. NaN is near nothing. */
export function expectNear(actual: readonly number[] | null | undefined, expected: readonly number[], within = 1e-6) {
  const forgiven = actual?.map((value, i) =>
    Math.abs(value - (expected[i] ?? Number.NaN)) <= within ? expected[i] : value,
  )
  expect(forgiven).toEqual(expected)
}
