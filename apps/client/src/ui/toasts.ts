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
  /** The user has closed it without taking its action. */
  onDismiss?(): void
}

const SHOWN_MS = 6_000

export const toasts = createStore<readonly (Toast & { id: number })[]>(() => [])
let count = 0

/** Returns the function that dismisses it. One that takes reading or deciding waits for the user. */
export function toast(content: Toast): () => void {
  const id = ++count
  const isTransient = (each: Toast) => each.tone !== 'busy' && !each.action && !each.body && !each.details?.length
  const others = toasts.getState().filter((each) => !(isTransient(each) && each.text === content.text))
  const isSaidAlready = isTransient(content) && others.some(({ text }) => text === content.text)
  if (!isSaidAlready) toasts.setState([...others, { ...content, id }], true)
  if (isTransient(content)) setTimeout(dismissToast, SHOWN_MS, id)
  return () => dismissToast(id)
}

/** For a control that has nowhere of its own to show why a change was not made. */
export const toastProblem = (reason: string | undefined) => void (reason && toast({ tone: 'problem', text: reason }))

export function dismissToast(id: number) {
  toasts.setState((shown) => shown.filter((each) => each.id !== id), true)
}
