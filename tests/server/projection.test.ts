import { Scene } from '@manyhands/scene'
import { createDocument } from '@manyhands/server/rooms/documents/epochs.ts'
import { Projection } from '@manyhands/server/rooms/present/projection.ts'
import { expect, test } from 'vitest'
import { createDice } from '../support/dice.ts'

const IDS = Array.from({ length: 12 }, (_, index) => `e${index}`)
const ASSETS = ['a', 'b', 'c']
const POSE = { position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }

/** A parent always comes earlier in the list, so there is no cycle. */
function randomWrites(dice) {
  const id = dice.pick(IDS)
  const place = () => ['placements', id, { ...POSE, parent: dice.pick([null, ...IDS.slice(0, IDS.indexOf(id))]) }]
  const contents = [
    { kind: 'box' },
    { kind: 'model', asset: dice.pick(ASSETS) },
    { kind: 'part', model: dice.pick(IDS), path: [['n', 0]] },
  ]
  return dice.weighted([
    [4, [['contents', id, dice.pick(contents)], place()]],
    [2, [place()]],
    [3, [['trashed', id, dice.chance(0.4)]]],
    [1, [['names', id, `${dice.below(100)}`]]],
    [1, [['assets', dice.pick(ASSETS), { name: 'Model', hash: `${dice.below(10)}`.repeat(64) }]]],
    [1, ['contents', 'placements', 'names', 'trashed'].map((map) => [map, id, undefined])],
  ])
}

test.each([1, 2, 3, 4, 5])(
  'after any edits, a projection has the living entities and their models alone: seed %i',
  (seed) => {
    const dice = createDice(seed)
    const scene = new Scene(createDocument())
    const projection = new Projection(scene, createDocument())
    const present = new Scene(projection.doc)
    scene.onChange((change, { arrivals }) => projection.note(change, arrivals))

    for (let step = 0; step < 1_000; step++) {
      const writes = Array.from({ length: 1 + dice.below(3) }, () => randomWrites(dice)).flat()
      scene.write(writes.map(([map, id, after]) => ({ map, id, after })))
      // The next edit may come while it is only part of the way.
      projection.advance(1 + dice.below(3))
      if (dice.chance(0.6)) continue
      while (projection.isBehind) projection.advance(2)

      const living = scene.all()
      const roots = living
        .map(({ id, content }) => (content.kind === 'part' ? content.model : id))
        .filter((id) => scene.value('contents', id)?.kind === 'model')
      const assets = roots.map((id) => scene.value('contents', id).asset).filter((id) => scene.value('assets', id))
      expect(present.all()).toEqual(living)
      expect(new Set(present.ids('contents'))).toEqual(new Set([...living.map(({ id }) => id), ...roots]))
      expect(projection.doc.getMap('assets').toJSON()).toEqual(
        Object.fromEntries(assets.map((id) => [id, scene.value('assets', id)])),
      )
    }
  },
)
