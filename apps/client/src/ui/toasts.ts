import type { Result, Success } from '@manyhands/protocol'
import type { ReactNode } from 'react'
import { createStore } from 'zustand'

interface Toast {
  /** A `busy` toast stays until its owner dismisses it. */
  tone: 'info' | 'problem' | 'busy'
  text: string
  details?: readonly string[]
  /** Controls of its own, such as a progress bar. */
  body?: ReactNode
  action?: { label: string; run(): void }
}

const SHOWN_MS = 6_000

export const toasts = createStore<readonly (Toast & { id: number })[]>(() => [])
let count = 0

/** Returns the function that dismisses it. One that takes reading or deciding waits for the user. */
export function toast(content: Toast): () => void {
  const id = ++count
  const isFleeting = (each: Toast) => each.tone !== 'busy' && !each.action && !each.body && !each.details?.length
  const others = toasts.getState().filter((each) => !(isFleeting(each) && each.text === content.text))
  const isSaidAlready = isFleeting(content) && others.some(({ text }) => text === content.text)
  if (!isSaidAlready) toasts.setState([...others, { ...content, id }], true)
  if (isFleeting(content)) setTimeout(dismissToast, SHOWN_MS, id)
  return () => dismissToast(id)
}

export function dismissToast(id: number) {
  toasts.setState((shown) => shown.filter((each) => each.id !== id), true)
}

/** Tells the user why something was not done. Says whether it was. */
export function report(result: Result): result is Success {
  if (!result.ok) toast({ tone: 'problem', text: result.message })
  return result.ok
}

/** Why something was not done, for a field to show. */
export const reasonOf = (result: Result) => (result.ok ? undefined : result.message)

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))
