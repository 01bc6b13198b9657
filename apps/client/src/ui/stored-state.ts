import type { z } from 'zod'
import { createStore } from 'zustand'

/**
 * State that this browser remembers and its tabs share. Each field of the schema must fall back to a default, since
 * storage may be empty, forbidden, or written by another version.
 */
export function storedState<State extends object>(name: string, schema: z.ZodType<State>) {
  const key = `manyhands/${name}`
  const read = () => attempt(() => schema.parse(JSON.parse(localStorage.getItem(key) ?? '{}'))) ?? schema.parse({})
  const write = (state: State) => attempt(() => localStorage.setItem(key, JSON.stringify(state)))

  const store = createStore<State>(read)
  // A default may be random, and has to be the same next time.
  write(store.getState())
  store.subscribe(write)
  addEventListener('storage', (event) => event.key === key && store.setState(read()))
  return store
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}
