import type { Checkpoint, Comment, EntityId, Thread } from '@manyhands/protocol'
import type { Comparison } from '@manyhands/scene/review'
import { createStore } from 'zustand'
import type { Spot } from './comments/spots.ts'
import type { Answer } from './lists/keep-fresh.ts'
import type { Moment } from './moments.ts'

export type HistoryView = 'activity' | 'checkpoints' | 'trash'

/** What the revert dialog starts from. */
export interface RevertProposal {
  person?: string
  entity?: EntityId
  since?: Moment
}

export type ReviewDialog =
  | { kind: 'save' }
  | { kind: 'restore' | 'fork' | 'delete'; checkpoint: Checkpoint }
  | { kind: 'revert'; proposal: RevertProposal }
  | { kind: 'delete-comment'; comment: Comment }

interface ReviewState {
  view: HistoryView
  dialog?: ReviewDialog
  /** Whose activity is listed. */
  person?: string
  followsSelection: boolean
  /** The one that the checkpoint commands act on. */
  checkpoint?: Checkpoint
  preview: 'off' | 'loading' | 'shown'
  lastVisit?: Moment
  /** It has no comparison until the old scene has arrived. */
  ghosts?: { since: Moment; comparison?: Comparison }
  threads: Answer<Thread[]>
  /** The id of the one that the comment commands act on. */
  openThread?: string
  /** Where a comment is being written. */
  draft?: Spot
  showsPins: boolean
  listsResolved: boolean
}

/** What this tab is reviewing. Its changes are among those that `editor.subscribe` tells of. */
export const review = createStore<ReviewState>(() => ({
  view: 'activity',
  followsSelection: false,
  preview: 'off',
  threads: {},
  showsPins: true,
  listsResolved: false,
}))

export const openDialog = (dialog: ReviewDialog) => review.setState({ dialog })
export const closeDialog = () => review.setState({ dialog: undefined })

/** Turns the ghosts on or, without a moment, off. They belong to the present, so they end a preview. */
export function compareWith(since: Moment | undefined) {
  if (since && since.at === review.getState().ghosts?.since.at) return
  review.setState({ ghosts: since && { since }, preview: 'off' })
}
