import type { Thread } from '@manyhands/protocol'
import { createStore } from 'zustand'
import type { Answer } from '../../kernel/server-queries.ts'
import type { Spot } from './anchors.ts'

interface CommentsState {
  threads: Answer<Thread[]>
  /** The id of the one that the comment commands act on. */
  openThread?: string
  /** Where a comment is being written. */
  draft?: Spot
  showsPins: boolean
  listsResolved: boolean
}

export const comments = createStore<CommentsState>(() => ({ threads: {}, showsPins: true, listsResolved: false }))
