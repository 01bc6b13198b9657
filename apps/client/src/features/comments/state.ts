import type { Thread } from '@manyhands/protocol'
import { createStore } from 'zustand'
import type { Spot } from './anchors.ts'

interface CommentsState {
  /** With neither a value nor a problem, they are on their way. With both, the value is from before the problem. */
  threads: { value?: Thread[]; problem?: string; retry?(): void }
  /** The id of the one that the comment commands act on. */
  openThread?: string
  /** Where a comment is being written. */
  draft?: Spot
  showsPins: boolean
  listsResolved: boolean
}

export const comments = createStore<CommentsState>(() => ({ threads: {}, showsPins: true, listsResolved: false }))
