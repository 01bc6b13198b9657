import type { EntityId } from '@manyhands/protocol'
import { createStore } from 'zustand'

interface LocalView {
  hidden: readonly EntityId[]
  /** What an isolation leaves out: the parents of the isolated entities, and all else. */
  isolated: { parents: ReadonlySet<EntityId>; others: readonly EntityId[] } | undefined
}

export const localView = createStore<LocalView>(() => ({ hidden: [], isolated: undefined }))
