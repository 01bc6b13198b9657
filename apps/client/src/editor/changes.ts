import type { LiveRoom } from '@manyhands/sdk/internal'
import type { StoreApi } from 'zustand'
import { shallow } from 'zustand/shallow'
import { review } from '../review/state.ts'
import { docks } from './docks.ts'
import { preferences } from './preferences.ts'

/** Merges every source of change into one subscription. */
export function watchChanges(room: LiveRoom, state: StoreApi<unknown>) {
  const listeners = new Set<() => void>()
  const notify = () => {
    for (const listener of [...listeners]) listener()
  }

  state.subscribe(notify)
  preferences.subscribe(notify)
  docks.subscribe(notify)
  review.subscribe(notify)
  for (const event of ['change', 'status', 'people', 'refused', 'name'] as const) room.on(event, notify)

  // A drag counts when it begins and when it ends.
  let holds = room.drags
  room.on('drag', () => {
    if (shallow(holds, room.drags)) return
    holds = room.drags
    notify()
  })

  return (listener: () => void) => {
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }
}
