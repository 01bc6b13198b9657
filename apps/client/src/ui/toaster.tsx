import { Info, LoaderCircle, TriangleAlert, X } from 'lucide-react'
import type { CSSProperties } from 'react'
import { createStore, useStore } from 'zustand'
import './floating.css'
import './toaster.css'
import { dismissToast, toasts } from './toasts.ts'

const ICONS = { info: <Info />, problem: <TriangleAlert />, busy: <LoaderCircle className="spinning" /> }

/** Older ones that wait for an answer come back as these go. */
const MOST_SHOWN = 4

/** How far up from the foot of the window each bar reaches that messages must not cover. */
const bars = createStore(() => new Map<Element, number>())

/** A `ref` for a bar at the foot of the viewport. Messages then stack above it. */
export function clearOfToasts(bar: HTMLElement) {
  const report = (reachPx: number | undefined) => {
    const next = new Map(bars.getState())
    if (reachPx === undefined) next.delete(bar)
    else next.set(bar, reachPx)
    bars.setState(next, true)
  }
  const observer = new ResizeObserver(() => report(innerHeight - bar.getBoundingClientRect().top))
  observer.observe(bar)
  return () => {
    observer.disconnect()
    report(undefined)
  }
}

export function Toaster() {
  const clearPx = useStore(bars, (reaches) => Math.max(0, ...reaches.values()))
  return (
    <section
      className="toaster"
      aria-label="Notifications"
      aria-live="polite"
      style={{ '--clear': `${clearPx}px` } as CSSProperties}
    >
      {useStore(toasts)
        .slice(-MOST_SHOWN)
        .map(({ id, tone, text, details, body, action, onDismiss }) => (
          <div key={id} className="floating toast" data-tone={tone}>
            {ICONS[tone]}
            <div className="toast-text">
              {text}
              {body}
              {details?.map((detail) => (
                <p key={detail} className="muted">
                  {detail}
                </p>
              ))}
            </div>
            {action && (
              <button
                type="button"
                className="button primary"
                onClick={() => {
                  dismissToast(id)
                  action.run()
                }}
              >
                {action.label}
              </button>
            )}
            {tone !== 'busy' && (
              <button
                type="button"
                className="button quiet"
                aria-label="Dismiss"
                onClick={() => {
                  dismissToast(id)
                  onDismiss?.()
                }}
              >
                <X />
              </button>
            )}
          </div>
        ))}
    </section>
  )
}
