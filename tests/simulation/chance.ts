// Puts all the randomness in this process under one seed. It must be imported before Yjs, which binds to it on load.
import { createDice } from '../support/dice.ts'

let dice = createDice(0)
let draws = 0

Math.random = () => dice.real()
crypto.getRandomValues = (array) => {
  draws++
  for (let at = 0; at < array.length; at++) array[at] = dice.below(2 ** (8 * array.BYTES_PER_ELEMENT))
  return array
}

/** `randomId` draws for many ids at a time, so what an earlier seed left it is used up. */
export function reseed(seed, randomId) {
  dice = createDice(seed)
  for (const before = draws; draws === before; ) randomId()
  return dice
}
