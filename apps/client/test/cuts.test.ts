import type { Vec3 } from '@manyhands/gizmo-core'
import { type Content, LIMITS, type Shape } from '@manyhands/protocol'
import { cutterOn } from '@manyhands/scene'
import loadManifold from 'manifold-3d'
import { expect, test } from 'vitest'
import { Cuts } from '../src/render/world/cuts.ts'
import { Node } from '../src/render/world/node.ts'

const cutter = cutterOn(await loadManifold())
const DOOR: Shape = { size: [1, 2, 0.2], hole: true }

/** Walls of different lengths in a row along Z, all in one group. */
function street() {
  const cuts = new Cuts()
  const problems: string[] = []
  let meshes = 0
  cuts.onProblem = (id, problem) => problems.push(`${id}: ${problem}`)
  cuts.cutter = (recipe, size) => {
    meshes++
    return cutter(recipe, size)
  }

  function move(node: Node, position: Vec3) {
    node.committed = { ...node.committed, position }
    node.updateMatrix(undefined)
    cuts.touch(node)
    for (const child of node.children ?? []) move(child, child.committed.position)
  }

  function add(id: string, parent: Node | undefined, position: Vec3, shape?: Shape) {
    const node = new Node(id, { position, rotation: [0, 0, 0, 1], scale: [1, 1, 1] })
    const content: Content = { kind: shape ? 'box' : 'group' }
    Object.assign(node, { content, shape, isCutting: shape?.hole === true }).setParent(parent)
    move(node, position)
    return node
  }

  /** The shapes that look different since it was last asked, and how many meshes were cut for them. */
  function settle() {
    const redrawn: string[] = []
    meshes = 0
    while (cuts.hasWork) {
      cuts.beginFrame()
      cuts.cutChanged(({ id }) => redrawn.push(id))
    }
    return { redrawn: redrawn.sort(), meshes }
  }

  const group = add('group', undefined, [0, 0, 0])
  const walls = [0, 1, 2].map((at) => add(`wall ${at}`, group, [0, 0, at], { size: [6 + at, 3, 0.2] }))
  return { cuts, problems, group, walls: walls as [Node, Node, Node], add, move, settle }
}

test('only the shapes that a changed hole reaches, or reached, are cut again', () => {
  const { cuts, group, walls, add, move, settle } = street()
  for (const wall of walls) add('window', wall, [2, 0, 0], DOOR)
  const door = add('door', group, [0, -0.5, 0], DOOR)
  expect(settle()).toEqual({ redrawn: ['wall 0', 'wall 1', 'wall 2'], meshes: 3 })

  move(door, [-1, -0.5, 0])
  expect(settle()).toEqual({ redrawn: ['wall 0'], meshes: 1 })
  move(door, [-1, -0.5, 1])
  expect(settle()).toEqual({ redrawn: ['wall 0', 'wall 1'], meshes: 2 })
  move(group, [100.1, 0.3, -7])
  expect(settle()).toEqual({ redrawn: [], meshes: 0 })

  for (const hole of [door, ...(walls[1].children ?? [])]) cuts.touch(Object.assign(hole, { isCutting: false }))
  expect(settle()).toEqual({ redrawn: ['wall 1'], meshes: 0 })
  expect(cuts.geometryOf(walls[1])).toBeUndefined()
})

test('walls that are alike share one cut, and a hole spares its parent’s other children and its own', () => {
  const { group, add, settle } = street()
  for (const at of [1, 2]) {
    const wall = add(`twin ${at}`, undefined, [0, 0, 10 * at], { size: [4.5, 3, 0.2] })
    add('door', wall, [0, 0, 0], DOOR)
    add('frame', wall, [0, 0, 0], {})
  }
  add('leaf', add('far door', group, [50, 0, 0], DOOR), [0, 0, 0], {})
  expect(settle()).toEqual({ redrawn: ['twin 1', 'twin 2'], meshes: 1 })
})

test('a shape that too many holes reach is drawn whole, and that is said once', () => {
  const { cuts, problems, group, walls, add, move, settle } = street()
  for (let at = 0; at < LIMITS.holes; at++) add('hole', walls[0], [0, 0, 0], DOOR)
  const last = add('hole', group, [0, 0, 0], DOOR)
  expect(settle().meshes).toBe(0)
  move(last, [1, 0, 0])
  settle()
  expect(cuts.geometryOf(walls[0])).toBeUndefined()
  expect(problems).toEqual(['wall 0: more than 100 holes reach it'])
})
