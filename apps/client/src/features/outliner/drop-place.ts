import type { EntityId } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import type { Row } from './tree-rows.ts'

/** Among a parent's children: in front of one, or with `null` after them all. */
export interface Place {
  parent: EntityId | null
  before: EntityId | null
}

export interface Drop extends Place {
  /** A frame round the row at `index`, or a line above it. */
  mark: { shape: 'frame' | 'line'; index: number; level: number }
}

/** The share of a row, at its top and at its bottom, that stands for the gap there. */
const EDGE = 0.27

const parentOf = (scene: Scene, id: EntityId) => scene.value('placements', id)?.parent ?? null

const inFrontOf = (scene: Scene, id: EntityId): Place => ({ parent: parentOf(scene, id), before: id })

function behind(scene: Scene, id: EntityId): Place {
  const parent = parentOf(scene, id)
  const siblings = scene.childrenOf(parent)
  return { parent, before: siblings[siblings.indexOf(id) + 1] ?? null }
}

/** Where something would go if it were let go so many rows from the top. */
export function dropAt(scene: Scene, rows: readonly Row[], rowsDown: number): Drop {
  const index = Math.max(Math.floor(rowsDown), 0)
  const [row, next] = [rows[index], rows[index + 1]]
  if (!row) return { parent: null, before: null, mark: { shape: 'line', index: rows.length, level: 1 } }

  const { id, level } = row
  const within = rowsDown - index
  if (within < EDGE) return { ...inFrontOf(scene, id), mark: { shape: 'line', index, level } }
  if (within < 1 - EDGE) return { parent: id, before: null, mark: { shape: 'frame', index, level } }
  // Under an unfolded row is the gap in front of its first child.
  if (next && next.level > level) return dropAt(scene, rows, index + 1)
  return { ...behind(scene, id), mark: { shape: 'line', index: index + 1, level } }
}

/** One step through the tree for some entities, by the first one and its siblings. Undefined if there is no room. */
export function stepFrom(scene: Scene, ids: readonly EntityId[], way: 'up' | 'down' | 'out' | 'in'): Place | undefined {
  const moved = new Set(ids)
  const parent = ids[0] === undefined ? null : parentOf(scene, ids[0])
  const siblings = scene.childrenOf(parent)
  const above = siblings[siblings.findIndex((id) => moved.has(id)) - 1]
  const below = siblings[siblings.findLastIndex((id) => moved.has(id)) + 1]
  if (way === 'out') return parent === null ? undefined : behind(scene, parent)
  if (way === 'down') return below === undefined ? undefined : behind(scene, below)
  if (above === undefined) return undefined
  return way === 'up' ? inFrontOf(scene, above) : { parent: above, before: null }
}
