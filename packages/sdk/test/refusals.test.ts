import { Scene } from '@manyhands/scene'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { findRefusals } from '../src/edits/refusals.ts'

const REST = { parent: null, position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }
const MOVED = { ...REST, position: [1, 0, 0] }
const stepOf = (number, before, after) => ({
  writer: 'me',
  number,
  step: { label: 'Edit', seen: {}, changes: [{ map: 'placements', id: 'crate', before, after }] },
})

test.each([
  ['is asked about if a later step only scales the entity', { ...MOVED, scale: [2, 2, 2] }, 1],
  ['leaves the question to a later step that moves it again', { ...REST, position: [2, 0, 0] }, 0],
])('a refused move %s', (_, later, questions) => {
  const conflicts = [{ kind: 'rule', map: 'placements', id: 'crate', reason: { code: 'locked', message: 'Locked.' } }]
  const refused = { ...stepOf(1, REST, MOVED), outcome: { step: 1, conflicts, kept: [], isRefusedWhole: false } }

  expect(findRefusals(new Scene(new Y.Doc()), [refused], [stepOf(2, MOVED, later)])).toHaveLength(questions)
})
