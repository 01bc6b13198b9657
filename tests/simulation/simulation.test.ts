import { expect, test } from 'vitest'
import { effort, inRuns } from '../support/effort.ts'
import { simulate } from './simulate.ts'

// After the simulation, which must put all randomness under its seed before anything else loads.
const [sdk, { COMMANDS, NOT_COMMANDS }] = [await import('@manyhands/sdk'), await import('./commands.ts')]

test('the simulation draws from every command', () => {
  const functions = Object.keys(sdk).filter((name) => typeof sdk[name] === 'function')

  expect(functions.sort()).toEqual([...Object.keys(COMMANDS), ...NOT_COMMANDS].sort())
})

test.each(inRuns(effort({ quick: 100, soak: 10_000 }), 50))(
  'seeds %i to %i keep every promise',
  { timeout: 600_000 },
  async (first, last) => {
    const met = new Set()
    for (let seed = first; seed <= last; seed++) {
      const { done, refusals } = await simulate(seed)
      for (const each of [...done, ...refusals]) met.add(each)
    }

    // Otherwise the runs were too tame to show anything.
    const wanted = [...Object.keys(COMMANDS), 'revert', 'restore', 'purge', 'locked', 'conflict']
    expect(wanted.filter((each) => !met.has(each))).toEqual([])
  },
)

test('a seed always runs the same way', async () => {
  const first = await simulate(7)

  expect(await simulate(8)).not.toEqual(first)
  expect(await simulate(7)).toEqual(first)
})
