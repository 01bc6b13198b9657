import type { Vector3 } from 'three'
import { createStore } from 'zustand'
import type { Segment } from '../../render/viewport/project.ts'
import type { Kit, KitPiece } from './kit.ts'

export const settings = createStore(() => ({
  tool: 'stamp' as 'stamp' | 'scatter',
  /** What a press does when no key is held. */
  action: 'lay' as Action,
  turns: 0,
  /** Of the grid. */
  height: 0,
  halves: false,

  radius: 2,
  spacing: 1,
  /** The most that a scattered piece is turned, either way. */
  turnDeg: 180,
  leastScale: 0.8,
  mostScale: 1.2,
  /** Scattered pieces lean with the surface, and so go on walls too. */
  leans: false,
}))

export type Action = 'lay' | 'erase' | 'pick'

interface InHand {
  kit: Kit
  /** All that were chosen, and those of them that are laid. */
  chosen: readonly KitPiece[]
  pieces: readonly [KitPiece, ...KitPiece[]]
}

/** Set from when the chosen pieces have loaded until the tool is put down. */
export const inHand = createStore<{ current?: InHand | undefined }>(() => ({}))

/** What is drawn over the viewport. */
export const marks = createStore<{ lines: readonly Segment[]; onGrid?: Vector3 | undefined; action: Action }>(() => ({
  lines: [],
  action: 'lay',
}))

/** The least and the most that each number of the settings may be. */
export const RANGES = {
  height: [-1e6, 1e6],
  radius: [0.05, 200],
  spacing: [0.01, 200],
  turnDeg: [0, 180],
  leastScale: [0.01, 100],
  mostScale: [0.01, 100],
} as const
