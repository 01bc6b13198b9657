import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { isAlive, lineage, placedNodes, remove, Scene, topMost, update } from '../src/index.ts'
import { inSceneOrder } from '../src/walk.ts'
import { SEEDED, scenes } from './support/arbitraries.ts'
import { addBox, expectNear, stage } from './support/stage.ts'

const room = () => stage({ table: {}, cup: { parent: 'table' }, spoon: { parent: 'cup' }, chair: {} })

test('entities are listed depth first, in the order that they were added', () => {
  expect(
    room()
      .scene.all()
      .map(({ id }) => id),
  ).toEqual(['table', 'cup', 'spoon', 'chair'])
})

test('trashing hides all that is inside', () => {
  const { scene, run } = room()
  run(remove('cup'))
  expect(scene.all().map(({ id }) => id)).toEqual(['table', 'chair'])
  expect(scene.get('spoon')).toBeUndefined()
  expect(scene.worldMatrix('spoon')).toBeUndefined()
})

test('a child is scaled, then turned, then moved by its parent', () => {
  const quarterTurn = [0, Math.SQRT1_2, 0, Math.SQRT1_2] as const
  const { originOf } = stage({
    table: { position: [10, 0, 0], rotation: [...quarterTurn], scale: [2, 1, 1] },
    cup: { parent: 'table', position: [1, 1, 0] },
  })
  expectNear(originOf('cup'), [10, 1, -2])
})

test('what goes along with an ancestor is not top-most', () => {
  expect(topMost(room().scene, ['spoon', 'chair', 'table', 'chair'])).toEqual(['chair', 'table'])
})

test('a passing cycle hides its entities, and hangs nothing', () => {
  const { scene } = room()
  scene.doc.getMap('placements').set('table', { ...scene.value('placements', 'table'), parent: 'spoon' })
  expect(isAlive(scene, 'cup')).toBe(false)
  expect(lineage(scene, 'cup').length).toBeLessThan(2_000)
  expect(scene.all().map(({ id }) => id)).toEqual(['chair'])
})

test('a value that fails its schema is not seen', () => {
  const { scene } = room()
  scene.doc.getMap('contents').set('chair', { kind: 'dragon' })
  expect(scene.childrenOf(null)).toEqual(['table'])
})

test('neither what goes in nor what comes out is shared with the document', () => {
  const { scene, run } = room()
  const position: [number, number, number] = [1, 2, 3]
  run(update('chair', { position }))
  position[0] = 9
  scene.get('chair')?.position.fill(9)
  expect(scene.get('chair')?.position).toEqual([1, 2, 3])
})

test('one transaction is announced once, with the ids that it changed', () => {
  const { scene, run } = room()
  const changes: string[][] = []
  scene.onChange(({ names }) => changes.push([...names]))
  run([update('cup', { name: 'Mug' }), update('chair', { name: 'Stool' })])
  expect(changes).toEqual([['cup', 'chair']])
})

test.each(['not an index!', 'zzz', 'z'.repeat(1_024)])('adding goes on after a sibling with order %#', (order) => {
  const { scene, run } = room()
  scene.doc.getMap('orders').set('chair', order)
  const added = run([addBox('A'), addBox('B')])
  expect(scene.childrenOf(null)).toEqual(expect.arrayContaining(added))
})

test('a replica that loads the document lists the same, and any selection sorts as that list does', () => {
  fc.assert(
    fc.property(scenes(), ({ props, selection }) => {
      const { scene } = stage(props)
      const doc = new Y.Doc()
      Y.applyUpdate(doc, Y.encodeStateAsUpdate(scene.doc))
      const listed = new Scene(doc).all().map(({ id }) => id)
      expect(scene.all().map(({ id }) => id)).toEqual(listed)
      expect(inSceneOrder(scene, selection.toReversed())).toEqual(listed.filter((id) => selection.includes(id)))
    }),
    SEEDED,
  )
})

test('node paths tell apart repeated and missing names, however the nodes are numbered', () => {
  const pathsOf = (gltf: Parameters<typeof placedNodes>[0]) => placedNodes(gltf).map(({ path }) => path.join('/'))
  const paths = ['Car,0', 'Car,0/Wheel,0', 'Car,0/Wheel,1', 'Car,0/,0']
  const [wheel, unnamed] = [{ name: 'Wheel' }, {}]
  expect(pathsOf({ nodes: [{ name: 'Car', children: [1, 2, 3] }, wheel, wheel, unnamed] })).toEqual(paths)
  expect(pathsOf({ nodes: [unnamed, wheel, wheel, { name: 'Car', children: [2, 1, 0] }] })).toEqual(paths)
})

test('only the default scene of a model is placed', () => {
  const gltf = { scene: 1, scenes: [{ nodes: [0] }, { nodes: [1] }], nodes: [{ name: 'A' }, { name: 'B' }] }
  expect(placedNodes(gltf)).toEqual([{ index: 1, parent: null, path: [['B', 0]] }])
})
