import type { BranchSide, Choices, Direction, MergeReview } from '@manyhands/protocol'
import type { Problem, SceneView } from '@manyhands/scene'
import type { Comparison } from '@manyhands/scene/review'
import { createStore } from 'zustand'

/** The server's last answer, with the scenes that it describes. */
export interface Shown {
  review: MergeReview
  /** What it was asked with. */
  choices: Choices
  versions: Record<BranchSide, SceneView>
  /** The receiver as it is, against the result. */
  before: SceneView
  comparison: Comparison
}

interface ReviewState {
  /** Set while a review is on. */
  direction?: Direction
  choices: Choices
  shown?: Shown
  /** Those that the result has and the receiver does not. */
  problems?: Problem[]
  /** Why the server's answer could not be had. */
  failure?: string
  /** The key of the conflict whose two versions are drawn. */
  focus?: string
  showsGhosts: boolean
}

export const reviewState = createStore<ReviewState>(() => ({ choices: {}, showsGhosts: true }))

export const choose = (keys: readonly string[], side: BranchSide) =>
  reviewState.setState(({ choices }) => ({
    choices: { ...choices, ...Object.fromEntries(keys.map((key) => [key, side])) },
  }))

export const focusedConflict = ({ shown, focus }: ReviewState = reviewState.getState()) =>
  shown?.review.conflicts.find(({ key }) => key === focus)

export const SIDE_NAMES: Record<BranchSide, string> = { parent: 'Main', branch: 'Branch' }
export const SIDE_COLORS: Record<BranchSide, string> = { parent: '#35d0e8', branch: '#ff7ad1' }
