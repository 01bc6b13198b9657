import type { Checkpoint } from '@manyhands/protocol'
import type { Comparison } from '@manyhands/scene/review'
import { createStore } from 'zustand'
import type { Moment } from './moments.ts'

export type HistoryView = 'activity' | 'checkpoints' | 'trash'

interface HistoryState {
  view: HistoryView

  /** Whose activity is listed. */
  person?: string
  followsSelection: boolean
  /** The one that the checkpoint commands act on. */
  checkpoint?: Checkpoint
  preview: 'off' | 'loading' | 'shown'
  lastVisit?: Moment
  /** It has no comparison until the old scene has arrived. */
  ghosts?: { since: Moment; comparison?: Comparison }
}

/** What this tab is looking at of the past. */
export const historyState = createStore<HistoryState>(() => ({
  view: 'activity',
  followsSelection: false,
  preview: 'off',
}))

/** Turns the ghosts on or, without a moment, off. They belong to the present, so they end a preview. */
export function compareWith(since: Moment | undefined) {
  if (since && since.at === historyState.getState().ghosts?.since.at) return
  historyState.setState({ ghosts: since && { since }, preview: 'off' })
}
