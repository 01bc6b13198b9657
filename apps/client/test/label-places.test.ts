import { expect, test } from 'vitest'
import { labelPlaces } from '../src/features/gizmo/label-places.ts'

test('a label stays where it belongs, steps a row aside from an earlier one, and is left out of a pile', () => {
  const pile = [300, 200]
  expect([pile, [600, 200], pile, pile, pile].map(labelPlaces(480))).toEqual([
    pile,
    [600, 200],
    [300, 226],
    [300, 174],
    undefined,
  ])
})

test('it does not step out of the view', () => {
  const low = [300, 460]
  expect([low, low].map(labelPlaces(480))).toEqual([low, [300, 434]])
})
