import { expect, test } from 'vitest'
import { effort, inRuns } from '../support/effort.ts'
import { simulate } from './simulate.ts'

test.each(inRuns(effort({ quick: 100, soak: 10_000 }), 50))(
  'seeds %i to %i keep every promise',
  { timeout: 600_000 },
  async (first, last) => {
    const refusals = new Set()
    for (let seed = first; seed <= last; seed++) for (const code of (await simulate(seed)).refusals) refusals.add(code)

    // Otherwise the runs were too tame to show anything.
    expect([...refusals]).toEqual(expect.arrayContaining(['locked', 'conflict']))
  },
)

test('a seed always runs the same way', async () => {
  const first = await simulate(7)

  expect(await simulate(8)).not.toEqual(first)
  expect(await simulate(7)).toEqual(first)
})
