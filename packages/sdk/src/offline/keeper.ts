import type { MessageOf } from '@manyhands/protocol'
import type { Step } from '@manyhands/scene'
import type * as Y from 'yjs'
import type { OnProgress } from '../transfer.ts'

/** Holds a scene and its unsent edits from one visit to the next. None of its methods throws or rejects. */
export interface Keeper {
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

  /** What earlier visits left unsent, oldest first. */
  readonly leftovers: readonly { key: string; step: Step }[]
  /** Returns the key. */
  keepStep(step: Step): string
  dropSteps(keys: string[]): void

  close(): void
}
