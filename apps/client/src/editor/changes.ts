import type { LiveRoom } from '@manyhands/sdk/internal'
import type { StoreApi } from 'zustand'
import { review } from '../review/state.ts'
import { docks } from './docks.ts'
import { preferences } from './preferences.ts'

export type Subscribe = (listener: () => void) => () => void

const subscriberTo =
  (listeners: Set<() => void>): Subscribe =>
  (listener) => {
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }

function tell(listeners: ReadonlySet<() => void>) {
  for (const listener of [...listeners]) listener()
}

/** Merges every source of change into one subscription. */
export function watchChanges(room: LiveRoom, state: StoreApi<unknown>): Subscribe {
  const listeners = new Set<() => void>()
  const notify = () => tell(listeners)

  state.subscribe(notify)
  preferences.subscribe(notify)
  docks.subscribe(notify)
  review.subscribe(notify)
  for (const event of ['change', 'status', 'people', 'refused', 'name'] as const) room.on(event, notify)

  // A drag counts when it begins and when it ends.
  let holds = room.drags
  room.on('drag', () => {
    if (holds === room.drags) return
    holds = room.drags
    notify()
  })

  return subscriberTo(listeners)
}

/** One call after any number of changes in a row, before the browser does anything else. */
export function coalesced(subscribe: Subscribe): Subscribe {
  const listeners = new Set<() => void>()
  let isDue = false
  subscribe(() => {
    if (isDue) return
    isDue = true
    queueMicrotask(() => {
      isDue = false
      tell(listeners)
    })
  })
  return subscriberTo(listeners)
}
