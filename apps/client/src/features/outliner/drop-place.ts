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

export type Way = 'up' | 'down' | 'out' | 'in'

/**
 * One step through the tree for each run of neighbours among some entities. Only what has a row moves, and only past
 * or into a sibling that has one. A run that has no room is left out.
 */
export function stepsFrom(scene: Scene, rows: readonly Row[], ids: readonly EntityId[], way: Way) {
  const moved = new Set(ids)
  const runs: { ids: EntityId[]; parent: EntityId | null; above?: EntityId; below?: EntityId }[] = []
  /** By parent: the last row so far, and the run that it is in. */
  const latest = new Map<EntityId | null, { id: EntityId; run?: (typeof runs)[number] }>()
  for (const { id } of rows) {
    const parent = parentOf(scene, id)
    const previous = latest.get(parent)
    const run = moved.has(id) ? (previous?.run ?? { ids: [], parent, above: previous?.id }) : undefined
    if (run?.ids.push(id) === 1) runs.push(run)
    if (!run && previous?.run) previous.run.below = id
    latest.set(parent, { id, run })
  }

  function placeOf({ parent, above, below }: (typeof runs)[number]): Place | undefined {
    if (way === 'out') return parent === null ? undefined : behind(scene, parent)
    if (way === 'down') return below === undefined ? undefined : behind(scene, below)
    if (above === undefined) return undefined
    return way === 'up' ? inFrontOf(scene, above) : { parent: above, before: null }
  }
  return runs.flatMap((run) => {
    const place = placeOf(run)
    return place ? { ids: run.ids, ...place } : []
  })
}
