import type { z } from 'zod'
import { createStore, type StoreApi } from 'zustand'
import { type PersistStorage, persist } from 'zustand/middleware'

const PREFIX = 'manyhands/'

/** Each reads its state from storage again. */
const reloads: (() => unknown)[] = []

// A page that Back brings up as it was left has heard nothing meanwhile.
addEventListener('pageshow', ({ persisted }) => persisted && reloadAll())

function reloadAll() {
  for (const reload of reloads) reload()
}

/**
 * State that this browser remembers and its tabs share. Each field of the schema must fall back to a default, since
 * storage may be empty, forbidden, or written by another version.
 */
export function storedState<State extends object>(name: string, schema: z.ZodType<State>): StoreApi<State> {
  const key = PREFIX + name
  const store = createStore<State>()(
    persist<State>(() => schema.parse({}), { name: key, storage: bareJson(), merge: (stored) => schema.parse(stored) }),
  )
  // A default may be random and has to be the same next time, so store it now.
  store.setState({})
  addEventListener('storage', (event) => event.key === key && store.persist.rehydrate())
  reloads.push(store.persist.rehydrate)
  return store
}

export function clearStoredState() {
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key)
  sessionStorage.clear()
  reloadAll()
}

/** Stores the state itself, without zustand's envelope, because that is the format that browsers already hold. */
const bareJson = <State>(): PersistStorage<State> => ({
  getItem: (key) => ({ state: JSON.parse(localStorage.getItem(key) ?? '{}') }),
  removeItem: (key) => localStorage.removeItem(key),
  setItem(key, { state }) {
    try {
      localStorage.setItem(key, JSON.stringify(state))
    } catch {
      // Storage is full or forbidden, so the state lasts only as long as the page.
    }
  },
})
