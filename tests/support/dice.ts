import * as prng from 'lib0/prng'

/** Seeded chance. */
export function createDice(seed) {
  const generator = prng.create(Math.imul(seed + 1, 0x9e3779b1))
  const below = (limit) => Math.floor(generator.next() * limit)
  return {
    below,
    real: () => generator.next(),
    chance: (odds) => generator.next() < odds,
    pick: (list) => list[below(list.length)],
    /** From a list of `[weight, choice]`. */
    weighted(choices) {
      let left = below(choices.reduce((sum, [weight]) => sum + weight, 0))
      for (const [weight, choice] of choices) {
        left -= weight
        if (left < 0) return choice
      }
    },
  }
}
