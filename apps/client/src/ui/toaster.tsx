import { Info, LoaderCircle, TriangleAlert, X } from 'lucide-react'
import { useStore } from 'zustand'
import './floating.css'
import './toaster.css'
import { dismissToast, toasts } from './toasts.ts'

const ICONS = { info: <Info />, problem: <TriangleAlert />, busy: <LoaderCircle className="spinning" /> }

/** Older ones that wait for an answer come back as these go. */
const MOST_SHOWN = 4

export function Toaster() {
  return (
    <section className="toaster" aria-label="Notifications" aria-live="polite">
      {useStore(toasts)
        .slice(-MOST_SHOWN)
        .map(({ id, tone, text, details, body, action }) => (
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
              <button type="button" className="button quiet" aria-label="Dismiss" onClick={() => dismissToast(id)}>
                <X />
              </button>
            )}
          </div>
        ))}
    </section>
  )
}
