import { randomId } from '@manyhands/protocol'
import { createStore } from 'zustand'
import { messageOf } from '../../ui/wording.ts'

/** A thread, for a reply, or the entity that a new comment is on. */
export type Addressee = `thread/${string}` | `entity/${string}`

interface Unsent {
  text: string
  /** The comment's id to be. Sending the same text again has the same id, so the server takes it once. */
  id: string
  isSending?: boolean
  /** Why it was not sent. */
  problem?: string
}

/** Typed text belongs to what it was written for, and stays until the server has it or its author discards it. */
export const unsent = createStore<Partial<Record<Addressee, Unsent>>>(() => ({}))

export const write = (to: Addressee, text: string) => unsent.setState({ [to]: { text, id: randomId() } })

export const discard = (to: Addressee) => unsent.setState({ [to]: undefined })

export const unsentText = (to: Addressee) => unsent.getState()[to]?.text.trim() ?? ''

/** Says whether all that was typed has now been sent. */
export async function send(to: Addressee, request: (text: string, id: string) => Promise<unknown>): Promise<boolean> {
  const typed = unsent.getState()[to]
  if (!typed?.text.trim()) return true
  if (typed.isSending) return false
  const { text, id } = typed
  unsent.setState({ [to]: { text, id, isSending: true } })
  try {
    await request(text.trim(), id)
    discard(to)
    return true
  } catch (error) {
    unsent.setState({ [to]: { text, id, problem: `Not sent. ${messageOf(error)}` } })
    return false
  }
}
