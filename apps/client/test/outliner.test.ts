import { type Change, Scene } from '@manyhands/scene'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { dropAt, stepsFrom } from '../src/features/outliner/drop-place.ts'
import { TreeRows } from '../src/features/outliner/tree-rows.ts'

/** Each entity's parent, by an id that is also its name. Siblings go in the order of their ids. */
function treeOf(parents: Record<string, string | null>) {
  const scene = new Scene(new Y.Doc())
  const changes = Object.entries(parents).flatMap(([id, parent]): Omit<Change, 'before'>[] => [
    { map: 'contents', id, after: { kind: 'box' } },
    { map: 'names', id, after: id },
    { map: 'placements', id, after: { parent, position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] } },
  ])
  scene.write(changes)
  return { scene, tree: new TreeRows(scene) }
}

const room = () => treeOf({ bed: null, desk: null, lamp: 'desk', pen: 'desk', rug: null })
const listed = ({ rows }: TreeRows) => rows.map(({ id }) => id)

describe('the rows', () => {
  test('show matches with what they are inside, and fold again after the search', () => {
    const { tree } = room()
    tree.search(' LÁM box ')
    expect(tree.rows).toMatchObject([
      { id: 'desk', isContext: true },
      { id: 'lamp', isContext: false },
    ])
    tree.search('')
    expect(listed(tree)).toEqual(['bed', 'desk', 'rug'])
  })

  test('give a range in the order of travel, without what is folded away or does not match', () => {
    const { tree } = room()
    expect(tree.range('rug', 'bed')).toEqual(['rug', 'desk', 'bed'])
    tree.search('p')
    expect(tree.range('desk', 'pen')).toEqual(['lamp', 'pen'])
  })
})

test.each([
  [-1, null, 'bed'],
  [0.5, 'bed', null],
  [0.9, null, 'desk'],
  [1.9, 'desk', 'lamp'],
  [3.9, 'desk', null],
  [4.1, null, 'rug'],
  [9, null, null],
])('a drop %d rows down goes into %s, before %s', (rowsDown, parent, before) => {
  const { scene, tree } = room()
  tree.reveal('pen')
  expect(dropAt(scene, tree.rows, rowsDown)).toMatchObject({ parent, before })
})

test.each([
  ['pen', 'up', { parent: 'desk', before: 'lamp' }],
  ['bed', 'down', { parent: null, before: 'rug' }],
  ['lamp', 'out', { parent: null, before: 'rug' }],
  ['rug', 'in', { parent: 'desk', before: null }],
  ['lamp', 'up', undefined],
  ['pen', 'down', undefined],
  ['bed', 'out', undefined],
] as const)('%s steps %s to %j', (id, way, place) => {
  const { scene, tree } = room()
  tree.reveal('pen')
  expect(stepsFrom(scene, tree.rows, [id], way)).toEqual(place ? [{ ids: [id], ...place }] : [])
})

describe('in a street of two houses', () => {
  const street = () =>
    treeOf({ a: null, a1x: 'a', a2: 'a', a3x: 'a', b: null, b1: 'b', b2x: 'b', b3: 'b', b4: 'b', c: null })

  test('children of each step among their own siblings', () => {
    const { scene, tree } = street()
    tree.reveal('a2', 'b1')
    expect(stepsFrom(scene, tree.rows, ['b4', 'a2', 'b3', 'b1'], 'up')).toEqual([
      { ids: ['a2'], parent: 'a', before: 'a1x' },
      { ids: ['b3', 'b4'], parent: 'b', before: 'b2x' },
    ])
  })

  test('a search steps past and into only what it lists', () => {
    const { scene, tree } = street()
    tree.search('3')
    expect(stepsFrom(scene, tree.rows, ['a3x', 'b3', 'b4'], 'in')).toEqual([])
    expect(tree.found()).toEqual(['a3x', 'b3'])
  })

  test('a deleted row gives way to the next, and a folded one to its parent', () => {
    const { scene, tree } = street()
    tree.reveal('a2')
    const before = tree.rows
    scene.write([{ map: 'trashed', id: 'a2', after: true }])
    tree.search('')
    expect(tree.standInFor('a2', before)).toEqual({ id: 'a3x', isNext: true })
    tree.setOpen('a', false)
    expect(tree.standInFor('a3x', before)).toEqual({ id: 'a', isNext: false })
  })
})

test('a group that a search found unfolds, and stays so afterwards', () => {
  const { tree } = room()
  tree.search('desk')
  expect(tree.rows).toMatchObject([{ id: 'desk', isOpen: false }])
  tree.setOpen('desk', true)
  expect(listed(tree)).toEqual(['desk', 'lamp', 'pen'])
  tree.search('')
  expect(listed(tree)).toEqual(['bed', 'desk', 'lamp', 'pen', 'rug'])
})
