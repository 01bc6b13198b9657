import type { EntityId, MessageOf, Reason } from '@manyhands/protocol'
import type { Step } from '@manyhands/scene'
import type * as Y from 'yjs'
import type { OnProgress } from '../transfer.ts'

/** A step, as the server knows it: by who made it, and their count. */
export interface NumberedStep {
  writer: string
  number: number
  /** `isProvisional` marks the first step of a gesture, which counts only once another has followed it. */
  step: Step & { isProvisional?: boolean }
}

export interface StoredStep extends NumberedStep {
  key: string
}

/** Begins the key of each refusal. */
export const REFUSED = 'refused/'

/** A refusal that waits for its author's answer. */
export interface StoredRefusal {
  key: string
  reason: Reason
  ids: EntityId[]
  /** What applying it again would do. */
  remedy: 'overwrite' | 'delete' | 'bring back' | 'repeat'
  /** The part of the author's work that was refused. */
  step: Step
}

/** Holds a scene and its unsent edits from one visit to the next. None of its methods throws or rejects. */
export interface OfflineStore {
  /** The secret of the person at this browser. */
  readonly person: string | undefined
  /** Whether unsent edits would outlive the page. */
  readonly works: boolean
  /** Whether a step has yet to be written. */
  readonly isBehind: boolean

  /** The scene as it was last seen, which goes on being kept. */
  recall(onProgress?: OnProgress): Promise<{ doc: Y.Doc; welcome: MessageOf<'welcome'> } | undefined>
  /** Keeps this document from now on, in place of any other. `packed` is the list of updates that it was made of. */
  keep(doc: Y.Doc, packed: Uint8Array): void
  remember(welcome: MessageOf<'welcome'>): void

  /** What other pages have left unsent, oldest first. They may be closed, or may not reach the server. */
  readonly leftovers: readonly StoredStep[]
  /** Tells of each change to `leftovers`. */
  watchLeftovers(listener: () => void): void
  /** Returns the key. */
  keepStep(step: NumberedStep): string

  /** Those that earlier pages left unanswered. */
  readonly refusals: readonly StoredRefusal[]
  /** Drops steps or refusals, and keeps new refusals, all at once. */
  settle(keys: readonly string[], refusals?: readonly StoredRefusal[]): void

  close(): void
}
