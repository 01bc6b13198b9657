import type { Vec3 } from '@manyhands/gizmo-core'
import { quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import type { ShapeKind } from '@manyhands/protocol'
import { type Command, insert, LockTable, type NewEntity, plan, Scene } from '@manyhands/scene'
import type * as Y from 'yjs'
import { createDocument } from '../../rooms/documents/epochs.ts'

export const STARTER_NAME = 'Garden temple'

type Node = Omit<NewEntity, 'components'> & { children?: Node[] }

const COLORS = {
  grass: '#7fa66b',
  stone: '#d9d0bf',
  marble: '#f1ece1',
  slate: '#9a9488',
  tile: '#c9694b',
  wood: '#b9884f',
  bark: '#7a5638',
  leaves: '#3f7d58',
  water: '#5db4d6',
  gold: '#f0b840',
}

const turn = (degrees: number) => quatOfEulerDeg([0, degrees, 0])

/** A shape that stands on `foot`, where a shape's own origin is its centre. */
const shape = (
  name: string,
  kind: ShapeKind,
  color: keyof typeof COLORS,
  foot: Vec3,
  size: Vec3,
  turnDeg = 0,
): Node => ({
  name,
  content: { kind, color: COLORS[color] },
  position: [foot[0], Number((foot[1] + size[1] / 2).toFixed(3)), foot[2]],
  rotation: turn(turnDeg),
  shape: { size },
})

const group = (name: string, position: Vec3, children: Node[], { size = 1, turnDeg = 0 } = {}): Node => ({
  name,
  content: { kind: 'group' },
  position,
  rotation: turn(turnDeg),
  scale: [size, size, size],
  children,
})

const column = (name: string, x: number, z: number) =>
  group(
    name,
    [x, 0.8, z],
    [
      shape('Base', 'box', 'stone', [0, 0, 0], [0.6, 0.15, 0.6]),
      shape('Shaft', 'cylinder', 'marble', [0, 0.15, 0], [0.4, 2.1, 0.4]),
      shape('Capital', 'box', 'stone', [0, 2.25, 0], [0.6, 0.15, 0.6]),
    ],
  )

const tree = (name: string, position: Vec3, size: number) =>
  group(
    name,
    position,
    [
      shape('Trunk', 'cylinder', 'bark', [0, 0, 0], [0.25, 0.6, 0.25]),
      shape('Lower boughs', 'cone', 'leaves', [0, 0.5, 0], [1.5, 1.4, 1.5]),
      shape('Upper boughs', 'cone', 'leaves', [0, 1.3, 0], [1.1, 1.2, 1.1]),
    ],
    { size },
  )

const NODES: Node[] = [
  shape('Lawn', 'cylinder', 'grass', [0, -0.28, 0], [15, 0.3, 15]),
  group(
    'Temple',
    [0, 0, -2],
    [
      shape('Platform', 'box', 'stone', [0, 0, 0], [4.6, 0.8, 4.6]),
      shape('Steps', 'stairs', 'stone', [0, 0, 3], [2.2, 0.8, 1.4]),
      column('Column NW', -1.6, -1.6),
      column('Column NE', 1.6, -1.6),
      column('Column SW', -1.6, 1.6),
      column('Column SE', 1.6, 1.6),
      shape('Lintel', 'box', 'marble', [0, 3.2, 0], [4.2, 0.3, 4.2]),
      shape('Roof', 'cone', 'tile', [0, 3.5, 0], [4.2, 1.3, 4.2]),
      shape('Plinth', 'cylinder', 'slate', [0, 0.8, 0], [0.8, 0.6, 0.8]),
      shape('Orb', 'sphere', 'gold', [0, 1.4, 0], [0.8, 0.8, 0.8]),
    ],
  ),
  group(
    'Grove',
    [-4.8, 0, 0],
    [tree('Tall pine', [0, 0, -1.2], 1.3), tree('Pine', [-0.5, 0, 0.6], 0.9), tree('Sapling', [0.7, 0, 1.6], 0.55)],
    {
      size: 1.25,
    },
  ),
  tree('Lone pine', [4.6, 0, -3], 1.35),
  group(
    'Pond',
    [-1.8, 0, 4.4],
    [
      shape('Rim', 'cylinder', 'stone', [0, 0, 0], [2.6, 0.2, 2.6]),
      shape('Water', 'cylinder', 'water', [0, 0.02, 0], [2.2, 0.2, 2.2]),
    ],
  ),
  group(
    'Supplies',
    [4.4, 0, 1.6],
    [
      shape('Crate A', 'box', 'wood', [-0.6, 0, 0], [1, 1, 1]),
      shape('Crate B', 'box', 'wood', [0.55, 0, 0.1], [1, 1, 1], 12),
      shape('Crate C', 'box', 'wood', [0, 1, 0], [1, 1, 1], -20),
      shape('Barrel', 'cylinder', 'bark', [0.9, 0, 1.3], [0.8, 1.1, 0.8]),
    ],
    { size: 0.8, turnDeg: 25 },
  ),
  shape('Crate', 'box', 'wood', [1.9, 0, 4], [1, 1, 1]),
]

/** What a new server opens with: something to look at, and nested, scaled groups to try the gizmo on. */
export function starterDocument(): Y.Doc {
  const build: Command = {
    label: 'Build',
    apply(draft) {
      const place = (nodes: Node[], parent: string | null) => {
        for (const { children = [], ...entity } of nodes) place(children, insert(draft, { ...entity, parent }))
      }
      place(NODES, null)
      return { ok: true, ids: [] }
    },
  }
  const scene = new Scene(createDocument())
  const planned = plan(scene, [build], new LockTable(scene).guard())
  if (!planned.ok) throw new Error(planned.message)
  scene.write(planned.step.changes)
  return scene.doc
}
